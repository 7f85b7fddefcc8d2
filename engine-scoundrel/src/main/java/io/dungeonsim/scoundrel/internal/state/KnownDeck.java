package io.dungeonsim.scoundrel.internal.state;

/** The face-down cards as a strategy counts them: first those never dealt, then the fled rooms. */
public interface KnownDeck {
    int size();

    /** Returns the number of cards never dealt. */
    int unseen();

    /** Returns the card at a depth, encoded as {@link Cards} does. */
    int card(int depth);

    /** Given the depth of a fled card, returns the depth just past the end of its room. */
    int endOfFledRoom(int depth);

    /** Adds the cards of the dungeons after this one to a count of each kind, and returns how many they are. */
    default int countLaterDungeons(int[] copies) {
        return 0;
    }
}
