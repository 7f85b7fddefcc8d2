package io.dungeonsim.lab;

import io.dungeonsim.simulation.GameRow;
import java.util.List;

/** The result of {@link Find}: the first games that meet the conditions. */
public interface Findings extends Answer {
    /** Returns what was played. */
    Variant variant();

    /** Returns the conditions. */
    List<String> conditions();

    /** Returns the matching games in seed order. */
    List<GameRow> matches();

    /** Returns the first seed that was looked at. */
    long firstSeed();

    /** Returns how many seeds were looked at: up to the last match if all were found. */
    long games();
}
