package io.dungeonsim.cli.batch;

import io.dungeonsim.app.jobs.JobResult;
import io.dungeonsim.app.jobs.SavedGame;

/** A {@link JobCommand} that can be given a saved game in place of a game's name. */
public interface TakesSave {
    /** Answers the command's question about one saved game. */
    JobResult answer(SavedGame saved);
}
