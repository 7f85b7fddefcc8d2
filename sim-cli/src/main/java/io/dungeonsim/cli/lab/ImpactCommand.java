package io.dungeonsim.cli.lab;

import io.dungeonsim.app.jobs.ImpactJob;
import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.cli.batch.DefineOption;
import io.dungeonsim.cli.batch.JobCommand;
import io.dungeonsim.cli.batch.PrecisionOption;
import io.dungeonsim.cli.option.StrategyOptions;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim impact}. */
@Command(
        name = "impact",
        description = {
            "Rank the cards and other parts by what removing each does to the win rate.",
            "Each arm plays a fifth of the usual games, unless --games or --precision says otherwise."
        },
        footer = {
            "  dungeonsim impact scoundrel --preset official",
            "  dungeonsim impact ashardalon --only monster --strategy greedy",
            "  dungeonsim impact dungeoncards --precision 1%% --html impact.html"
        })
public final class ImpactCommand extends JobCommand {

    @Option(
            names = "--only",
            order = FIRST,
            paramLabel = "KIND",
            description = "Remove only the parts of this kind, such as monster, or the part with this id. Repeatable.")
    private List<String> only = new ArrayList<>();

    @Mixin
    PrecisionOption precision = new PrecisionOption();

    @Mixin
    StrategyOptions strategy = new StrategyOptions();

    @Mixin
    DefineOption define = new DefineOption();

    @Override
    protected Job job() {
        return new ImpactJob(only);
    }
}
