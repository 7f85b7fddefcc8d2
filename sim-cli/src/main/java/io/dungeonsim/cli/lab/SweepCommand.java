package io.dungeonsim.cli.lab;

import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.app.jobs.SweepJob;
import io.dungeonsim.cli.batch.DefineOption;
import io.dungeonsim.cli.batch.ExpectOption;
import io.dungeonsim.cli.batch.JobCommand;
import io.dungeonsim.cli.batch.PrecisionOption;
import io.dungeonsim.cli.option.StrategyOptions;
import io.dungeonsim.lab.Measure;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim sweep}. */
@Command(
        name = "sweep",
        description = "Show how the win rate moves across a range, or across a grid of several.",
        footer = {
            "  dungeonsim sweep scoundrel --vary player.hp=14..20 --vary strategy=greedy,expert",
            "  dungeonsim sweep scoundrel --vary strategy.mistakes=0%%..20%%:5%% --metric score",
            "  dungeonsim sweep ashardalon --vary party.heroes=quinn,quinn+vistra --format csv",
            "  dungeonsim sweep ashardalon --vary 'party.heroes=3 of quinn,vistra,tarak,keyleth'"
        })
public final class SweepCommand extends JobCommand {

    @Mixin
    private VaryOption vary = new VaryOption();

    @Option(
            names = "--metric",
            order = SECOND,
            paramLabel = "NAME",
            description = "Show this metric's mean in place of the win rate.")
    private String metric = Measure.WIN_RATE.name();

    @Option(
            names = "--leaders",
            order = SECOND,
            paramLabel = "N",
            description = "Play the N highest cells again on fresh seeds, and say which can be told apart."
                    + " Default: 6 if an axis chooses K of a list, else 0.")
    private @Nullable Integer leaders;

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
        OptionalInt count = leaders == null ? OptionalInt.empty() : OptionalInt.of(leaders);
        return training.applyTo(new SweepJob(vary.axes(), metric, count), this, threads());
    }
}
