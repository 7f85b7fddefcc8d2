package io.dungeonsim.simulation;

/**
 * How far some work has come, in games over all arms.
 *
 * @param done the games played
 * @param total the games to play; a changing guess where the work stops once it has its answer
 */
public record Progress(long done, long total) {}
