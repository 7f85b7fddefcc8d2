package io.dungeonsim.cli.command;

import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.app.jobs.RunJob;
import io.dungeonsim.cli.batch.DealsOption;
import io.dungeonsim.cli.batch.DefineOption;
import io.dungeonsim.cli.batch.ExpectOption;
import io.dungeonsim.cli.batch.JobCommand;
import io.dungeonsim.cli.batch.PrecisionOption;
import io.dungeonsim.cli.option.FromOption;
import io.dungeonsim.cli.option.StrategyOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code dungeonsim run}. */
@Command(
        name = "run",
        description = "Play many games, and report the win rate and balance statistics.",
        footer = {
            "  dungeonsim run scoundrel",
            "  dungeonsim run scoundrel --preset official --set player.hp=18 --games 50000",
            "  dungeonsim run dungeoncards --strategy greedy --precision 0.5%% --html report.html",
            "  dungeonsim run scoundrel --strategy greedy --expect 'win-rate=10%%..60%%'",
            "  dungeonsim run scoundrel --from save.json --define 'flights=count(fled)'"
        })
public final class RunCommand extends JobCommand {
    @Mixin
    StrategyOptions strategy = new StrategyOptions();

    @Mixin
    PrecisionOption precision = new PrecisionOption();

    @Mixin
    ExpectOption expect = new ExpectOption();

    @Mixin
    FromOption from = new FromOption();

    @Mixin
    DealsOption deals = new DealsOption();

    @Mixin
    DefineOption define = new DefineOption();

    @Override
    protected Job job() {
        return new RunJob();
    }
}
