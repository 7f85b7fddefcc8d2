package io.dungeonsim.cli.lab;

import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.app.jobs.TuneJob;
import io.dungeonsim.cli.batch.DefineOption;
import io.dungeonsim.cli.batch.ExpectOption;
import io.dungeonsim.cli.batch.JobCommand;
import io.dungeonsim.cli.batch.PrecisionOption;
import io.dungeonsim.cli.option.StrategyOptions;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim tune}. */
@Command(
        name = "tune",
        description = "Find the values that give a target win rate or mean, and confirm them on fresh seeds.",
        footer = {
            "  dungeonsim tune scoundrel --vary player.hp=10..30 --target 50%%",
            "  dungeonsim tune scoundrel --vary player.hp=10..60 --target decisions=30 --strategy greedy",
            "  dungeonsim tune scoundrel --vary player.hp=10..30 --vary preset=none,official --target 40%% --save hard.yaml"
        })
public final class TuneCommand extends JobCommand {

    @Mixin
    private VaryOption vary = new VaryOption();

    @Option(
            names = "--target",
            order = SECOND,
            paramLabel = "VALUE",
            required = true,
            description = "A win rate such as 50%%, or a metric's mean such as score=30.")
    private String target = "";

    @Option(names = "--save", paramLabel = "FILE", description = "Write the tuned rules as a rules file.")
    private @Nullable Path save;

    @Mixin
    PrecisionOption precision = new PrecisionOption();

    @Mixin
    ExpectOption expect = new ExpectOption();

    @Mixin
    StrategyOptions strategy = new StrategyOptions();

    @Mixin
    private TrainOptions training = new TrainOptions();

    @Mixin
    DefineOption define = new DefineOption();

    @Override
    protected Job job() {
        return training.applyTo(new TuneJob(vary.axes(), target, Optional.ofNullable(save)), this, threads());
    }
}
