package io.dungeonsim.cli.lab;

import io.dungeonsim.app.jobs.BotTrainer;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.input.Numbers;
import picocli.CommandLine.Option;

/** {@code --effort}. */
final class EffortOption {
    @Option(
            names = "--effort",
            paramLabel = "N",
            description = "How long to train a bot, from 0.001 to 10,000. Default: 1, about a minute on two cores.")
    private String effort = "1";

    BotTrainer trainer(int threads) {
        return new BotTrainer(Subcommand.decimal("--effort", effort, Numbers::decimal), threads);
    }
}
