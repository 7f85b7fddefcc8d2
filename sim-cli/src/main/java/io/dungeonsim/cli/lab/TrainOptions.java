package io.dungeonsim.cli.lab;

import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.app.jobs.LabJob;
import io.dungeonsim.cli.option.Subcommand;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --train}, and the options that go with it. */
final class TrainOptions {
    @Option(
            names = "--train",
            description = "First train a bot for each arm's rules, all with the same effort, so that a change is judged"
                    + " after players have adapted.")
    private boolean train;

    @Mixin
    private EffortOption effort = new EffortOption();

    @Option(
            names = "--bot-dir",
            paramLabel = "DIR",
            description = "Where --train saves its bots. Default: dungeonsim-bots.")
    private Path folder = Path.of("dungeonsim-bots");

    Job applyTo(LabJob<?> job, Subcommand command, int threads) {
        if (train) {
            return job.withTraining(effort.trainer(threads), folder);
        }
        command.refuse("without --train", "--effort", "--bot-dir");
        return job;
    }
}
