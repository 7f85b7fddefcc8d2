package io.dungeonsim.lab;

import io.dungeonsim.statistics.Estimate;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The result of {@link Tune}: the values that come closest to a target. */
public interface Tuning extends Answer {
    /** How near the chosen values come to the target. */
    enum Reach {
        /** The confirmation's interval holds the target. */
        ON_TARGET,
        /** The target lies between candidates, and the closest misses it. */
        CLOSEST,
        /** Every candidate lies on one side of the target. */
        OUT_OF_REACH,
        /** No confirming game has a value: the work was cancelled first, or all of them crashed. */
        UNCONFIRMED
    }

    /** A point of the grid that the search played. */
    interface Candidate {
        /** Returns its value on each axis. */
        List<String> values();

        /** Returns how many games the search spent on it. */
        long games();

        /** Returns the measure over those games. The search favours lucky candidates, so quote the confirmation. */
        Estimate estimate();
    }

    /** Returns what was tuned. */
    Measure measure();

    /** Returns the target; a win rate is from 0 to 1. */
    double target();

    /** Returns the axes that were searched. */
    List<Axis> axes();

    /** Returns the chosen value of each key. */
    Map<String, String> best();

    /** Returns a run with the chosen values, on seeds that the search did not use. */
    Trial confirmation();

    /** Returns how near the chosen values come to the target. */
    Reach reach();

    /** Returns the candidates that were played, in grid order. */
    List<Candidate> candidates();

    /**
     * Writes every difference between the chosen rules and the game's defaults as a rules file, whole or not at all: as
     * JSON if its name ends in {@code .json}, and otherwise as YAML.
     */
    void writeRules(Path file);
}
