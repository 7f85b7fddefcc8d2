package io.dungeonsim.dungeoncards;

/**
 * A move: a {@link Direction}, a {@link Swap} after a teleport, or an {@link Answer} to an effect. Its {@code
 * toString()} is its text.
 */
public sealed interface DungeonCardsMove permits Direction, DungeonCardsMove.Swap, DungeonCardsMove.Answer {
    /**
     * Answers the {@linkplain DungeonCardsView#question() question} that a written effect asks.
     *
     * @param text {@code accept}, {@code skip} or {@code option NAME}
     */
    record Answer(String text) implements DungeonCardsMove {
        /** Returns the move's text. */
        @Override
        public String toString() {
            return text;
        }
    }

    /**
     * Changes places with a card, as a teleport demands.
     *
     * @param cell where the card lies
     */
    record Swap(Cell cell) implements DungeonCardsMove {
        /** Returns the move's text, such as {@code swap top-left}. */
        @Override
        public String toString() {
            return "swap " + cell;
        }
    }
}
