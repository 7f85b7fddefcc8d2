package io.dungeonsim.dungeoncards;

/** A move: a {@link Direction}, or a {@link Swap} after a teleport. Its {@code toString()} is its text. */
public sealed interface DungeonCardsMove permits Direction, DungeonCardsMove.Swap {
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
