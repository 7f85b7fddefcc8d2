package io.dungeonsim.lab;

import io.dungeonsim.game.Part;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The result of {@link Impact}: a game's parts, ranked by what removing each does to the win rate. */
public interface Ranking extends Answer {
    /** The game without one part, against the baseline. */
    interface Removal extends Contrast {
        /** Returns the part that was taken out. */
        Part part();

        /** Returns in how many of the baseline's games it was used, if the game reports the use of parts. */
        OptionalLong uses();

        /**
         * Returns in how many of the baseline's games it was drawn, met or used. It is empty if the game does not report
         * draws, or if some games come from a checkpoint that did not count them.
         */
        default OptionalLong draws() {
            return OptionalLong.empty();
        }
    }

    /** Returns the baseline, with every part in. */
    Trial baseline();

    /** Returns each removal, the greatest change in either direction first. */
    List<Removal> removals();

    /** Returns the parts that none of the baseline's games used, if the game reports the use of parts. */
    List<Part> unused();

    /** Returns the parts that the game cannot be played without, each with the reason. */
    Map<Part, String> skipped();
}
