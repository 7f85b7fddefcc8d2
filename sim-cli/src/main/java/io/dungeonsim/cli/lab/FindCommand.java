package io.dungeonsim.cli.lab;

import io.dungeonsim.app.jobs.FindInSave;
import io.dungeonsim.app.jobs.FindJob;
import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.app.jobs.JobResult;
import io.dungeonsim.app.jobs.SavedGame;
import io.dungeonsim.cli.batch.DefineOption;
import io.dungeonsim.cli.batch.JobCommand;
import io.dungeonsim.cli.batch.TakesSave;
import io.dungeonsim.cli.option.StrategyOptions;
import io.dungeonsim.simulation.DefinedMetrics;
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
            "It looks through ten times the usual games, unless --games says otherwise.",
            "Given a saved game in place of GAME, it finds the move at which the conditions first hold."
        },
        footer = {
            "  dungeonsim find scoundrel --where outcome=won --where 'hp<=2'",
            "  dungeonsim find scoundrel --where 'event=fought:damage>=14' --limit 3 --save found",
            "  dungeonsim find scoundrel --where 'count(fled)>=6' --where 'event!=potion-wasted'",
            "  dungeonsim find ashardalon --where 'event~cave bear' --where outcome=lost",
            "  dungeonsim find save.json --where 'hp<=5'"
        })
public final class FindCommand extends JobCommand implements TakesSave {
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

    @Mixin
    DefineOption define = new DefineOption();

    @Override
    public JobResult answer(SavedGame saved) {
        refuse("with a saved game, whose own moves are searched", "--limit", "--strategy", "--seat");
        DefinedMetrics defined = DefinedMetrics.NONE;
        for (String definition : define.definitions()) {
            defined = defined.and(definition);
        }
        int seat = parsed().matchedOptionValue("--for-seat", 0);
        return new FindInSave(saved, conditions, defined, seat, Optional.ofNullable(folder));
    }

    @Override
    protected Job job() {
        return new FindJob(conditions, (int) within("--limit", limit, 1, MOST_MATCHES), Optional.ofNullable(folder));
    }
}
