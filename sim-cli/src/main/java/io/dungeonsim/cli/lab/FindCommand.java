package io.dungeonsim.cli.lab;

import io.dungeonsim.app.jobs.FindJob;
import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.cli.batch.JobCommand;
import io.dungeonsim.cli.option.StrategyOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim find}. */
@Command(
        name = "find",
        description = {
            "Find the first games in which something happens.",
            "It looks through ten times the usual games, unless --games says otherwise."
        },
        footer = {
            "  dungeonsim find scoundrel --where outcome=won --where 'hp<=2'",
            "  dungeonsim find scoundrel --where 'event=fought:damage>=14' --limit 3 --save found",
            "  dungeonsim find scoundrel --where 'count(fled)>=6' --where 'event!=potion-wasted'",
            "  dungeonsim find ashardalon --where 'event~cave bear' --where outcome=lost"
        })
public final class FindCommand extends JobCommand {
    private static final int MOST_MATCHES = 100_000;

    @Option(
            names = "--where",
            order = FIRST,
            paramLabel = "CONDITION",
            required = true,
            description = "What a game must show: outcome=won, cause=NAME, METRIC<=N, METRIC=N..M, event=TYPE,"
                    + " event=TYPE:FIELD>=N, count(TYPE)>=N or event~WORDS. != negates. Repeat it to need all.")
    private List<String> conditions = new ArrayList<>();

    @Option(names = "--limit", order = SECOND, paramLabel = "N", description = "How many games to find. Default: 5.")
    private long limit = 5;

    @Option(names = "--save", paramLabel = "DIR", description = "Write each game's replay file into this folder.")
    private @Nullable Path folder;

    @Mixin
    StrategyOptions strategy = new StrategyOptions();

    @Override
    protected Job job() {
        return new FindJob(conditions, (int) within("--limit", limit, 1, MOST_MATCHES), Optional.ofNullable(folder));
    }
}
