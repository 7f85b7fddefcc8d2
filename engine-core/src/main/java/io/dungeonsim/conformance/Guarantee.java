package io.dungeonsim.conformance;

import io.dungeonsim.input.Spelling;

/** What the conformance kit verifies. Later releases may add more. */
public enum Guarantee {
    /** Nothing throws. */
    NO_CRASH("play, views, previews and metrics never throw"),
    /** The seed decides the game. */
    SAME_GAME("a seed gives the same game alone, in a batch and on a reused state"),
    /** Moves can be stored as text. */
    MOVES("moves have unique names that parse back, in a stable order, and a live game has one"),
    /** Listening to events does not change the game. */
    LISTENING("listening to events does not change the game"),
    /** Copies share nothing. */
    COPIES("a copy is whole and independent"),
    /** A game continues identically after an undo, or after it is saved and loaded. */
    UNDO_AND_SAVE("undo and save-and-load continue identically"),
    /** Samples fit what the player knows. */
    SAMPLES_FIT("samples keep what the player knows and conserve the cards, and views show nothing hidden"),
    /** Samples reveal nothing that is hidden. */
    SAMPLES_HIDE("samples vary wherever something is hidden, and owe nothing to the true order or the next roll"),
    /** Events reveal nothing about future cards or rolls. */
    EVENTS_HIDE("events do not foretell the deck's order or the next roll");

    private final String description;

    Guarantee(String description) {
        this.description = description;
    }

    /** Returns the guarantee as a sentence. */
    public String description() {
        return description;
    }

    /** Returns the name used in output, such as {@code same-game}. */
    @Override
    public String toString() {
        return Spelling.fold(name());
    }
}
