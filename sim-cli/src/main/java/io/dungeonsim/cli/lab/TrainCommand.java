package io.dungeonsim.cli.lab;

import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.app.jobs.TrainJob;
import io.dungeonsim.cli.batch.JobCommand;
import io.dungeonsim.cli.option.StrategyOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** {@code dungeonsim train}. */
@Command(
        name = "train",
        description = "Teach a bot the given rules, and save it for --strategy.",
        modelTransformer = TrainCommand.SharedOptions.class,
        footer = {
            "  dungeonsim train scoundrel --set player.hp=12 --out my.bot",
            "  dungeonsim train scoundrel --set player.hp=12 --strategy my.bot --effort 5 --out better.bot",
            "  dungeonsim train my-game --plugin MyGame.java --out my.bot"
        })
public final class TrainCommand extends JobCommand {
    private static final List<String> UNUSED =
            List.of("--checkpoint", "--games-csv", "--crash-dir", "--seat", "--for-seat");
    private static final Map<String, String> MEANINGS = Map.of(
            "--seed", "The seed from which the whole training is drawn. Default: 1.",
            "--games", "How many seeds the new bot and the old are tested on. Default: more with more effort.",
            "--strategy", "A bot file to go on from. Default: the game's shipped bot, or else an untrained one.",
            "--timeout", "Fail if a game takes longer than this. Default: no limit.");

    @Option(
            names = "--out",
            order = FIRST,
            paramLabel = "FILE",
            required = true,
            description = "Where to save the bot. The name ends in .bot.")
    private Path file = Path.of("");

    @Mixin
    private EffortOption effort = new EffortOption();

    @Mixin
    StrategyOptions strategy = new StrategyOptions();

    @Override
    protected Job job() {
        refuse("with train", UNUSED.toArray(String[]::new));
        return new TrainJob(effort.trainer(threads()), file);
    }

    /** Fits the help of the shared options to training. */
    static final class SharedOptions implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            for (OptionSpec option : List.copyOf(command.options())) {
                String name = option.longestName();
                if (UNUSED.contains(name) || MEANINGS.containsKey(name)) {
                    OptionSpec.Builder changed = option.toBuilder().hidden(UNUSED.contains(name));
                    command.remove(option);
                    command.addOption(
                            changed.description(MEANINGS.getOrDefault(name, "")).build());
                }
            }
            return command;
        }
    }
}
