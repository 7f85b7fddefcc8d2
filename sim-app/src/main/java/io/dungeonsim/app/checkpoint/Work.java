package io.dungeonsim.app.checkpoint;

import io.dungeonsim.app.catalog.Versions;
import java.util.List;

/**
 * The job that a checkpoint belongs to.
 *
 * @param identity one word that differs between jobs that must not share a checkpoint
 * @param versions what the job's request means, which a new checkpoint records
 * @param olderInUse the revisions and strategies that the job plays in place of newer ones, because it is resumed
 */
public record Work(String identity, Versions versions, List<String> olderInUse) {}
