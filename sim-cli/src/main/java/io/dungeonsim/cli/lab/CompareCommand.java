package io.dungeonsim.cli.lab;

import io.dungeonsim.app.jobs.CompareJob;
import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.cli.batch.DealsOption;
import io.dungeonsim.cli.batch.DefineOption;
import io.dungeonsim.cli.batch.ExpectOption;
import io.dungeonsim.cli.batch.JobCommand;
import io.dungeonsim.cli.batch.PrecisionOption;
import io.dungeonsim.cli.option.FromOption;
import io.dungeonsim.cli.option.StrategyOptions;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim compare}. */
@Command(
        name = "compare",
        description = "Tell what a change does, by playing the same seeds with and without it.",
        footer = {
            "  dungeonsim compare scoundrel --vs player.hp=18",
            "  dungeonsim compare scoundrel --vs 'player.hp=25 strategy=greedy' --vs preset=official",
            "  dungeonsim compare dungeoncards --vs nerf.yaml --until-decided --html report.html"
        })
public final class CompareCommand extends JobCommand {
    @Option(
            names = "--vs",
            order = FIRST,
            paramLabel = "CHANGES",
            required = true,
            description = "An arm to set against the baseline: a .yaml, .yml or .json rules file, or KEY=VALUE changes"
                    + " with spaces between. preset, strategy, strategy.OPTION and seat.N count as keys. Repeatable.")
    private List<String> variants = new ArrayList<>();

    @Option(
            names = "--until-decided",
            order = SECOND,
            description = "Stop once each arm differs, or is the same within --precision (default 1%%). --games is then"
                    + " a limit (default 500,000).")
    private boolean untilDecided;

    @Mixin
    PrecisionOption precision = new PrecisionOption();

    @Mixin
    ExpectOption expect = new ExpectOption();

    @Mixin
    StrategyOptions strategy = new StrategyOptions();

    @Mixin
    private TrainOptions training = new TrainOptions();

    @Mixin
    FromOption from = new FromOption();

    @Mixin
    DealsOption deals = new DealsOption();

    @Mixin
    DefineOption define = new DefineOption();

    @Override
    protected Job job() {
        return training.applyTo(new CompareJob(variants, untilDecided), this, threads());
    }
}
