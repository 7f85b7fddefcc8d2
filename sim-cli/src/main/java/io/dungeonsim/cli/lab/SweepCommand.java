package io.dungeonsim.cli.lab;

import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.app.jobs.SweepJob;
import io.dungeonsim.cli.batch.ExpectOption;
import io.dungeonsim.cli.batch.JobCommand;
import io.dungeonsim.cli.batch.PrecisionOption;
import io.dungeonsim.cli.option.StrategyOptions;
import io.dungeonsim.lab.Measure;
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
            "  dungeonsim sweep ashardalon --vary party.heroes=quinn,quinn+vistra --format csv"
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

    @Mixin
    PrecisionOption precision = new PrecisionOption();

    @Mixin
    ExpectOption expect = new ExpectOption();

    @Mixin
    StrategyOptions strategy = new StrategyOptions();

    @Mixin
    private TrainOptions training = new TrainOptions();

    @Override
    protected Job job() {
        return training.applyTo(new SweepJob(vary.axes(), metric), this, threads());
    }
}
