package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.learning.BotFile;
import io.dungeonsim.learning.Training;
import io.dungeonsim.learning.TrainingResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Trains a bot for some rules, tests it against the one that it began with, and saves the better.
 *
 * @param file where to save it; the name ends in {@code .bot}
 */
public record TrainJob(BotTrainer trainer, Path file) implements Job {
    @Override
    public JobResult run(JobRequest request, JobMonitor monitor) {
        if (!file.toString().endsWith(".bot")) {
            throw new BadInputException(
                    "cannot save a bot as " + file + ": --strategy knows a bot file by the ending .bot");
        }
        TextFiles.checkWritable(file);
        Setup<?, ?, ?> setup = request.setup();
        Training<?, ?> training = trainer.prepare(setup.game(), request.batch());
        if (request.batch().games().isPresent()) {
            training = training.testGames(request.batch().games().getAsLong());
        }
        Optional<BotFile> chosen = BotTrainer.chosenBot(setup);
        if (chosen.isPresent()) {
            if (!setup.strategy().label().equals(setup.strategy().type().name())) {
                throw new BadInputException("a bot file holds no options; give them when the bot is played");
            }
            training = training.from(chosen.get());
        }
        String start = chosen.isPresent()
                ? setup.strategy().label()
                : training.firstBot().games() > 0 ? "the shipped bot" : "an untrained bot";
        TrainingResult result = BotTrainer.run(training, monitor, true);
        // An interrupted training that has gained nothing must not replace an earlier one's work.
        boolean saved = result.improved() || !result.cancelled() || !Files.exists(file);
        if (saved) {
            result.bot().write(file);
        }
        return new TrainResult(this, request, start, result, saved);
    }
}
