package io.dungeonsim.ashardalon.internal.state;

/**
 * One roll of the die.
 *
 * @param roller the figure that rolls, or -1
 * @param difficulty what the die and the bonus must add up to, such as an armor class; 0 for a roll on a table
 * @param fixed whether a card set the die, so that it cannot be rolled again
 */
public record Roll(Purpose purpose, int roller, int difficulty, int bonus, int die, boolean fixed) {
    /** The roll of a frame that has not rolled. */
    public static final Roll NONE = new Roll(Purpose.TABLE, -1, 0, 0, 0, false);

    /** Why the die is rolled. */
    public enum Purpose {
        ATTACK,
        DISABLE,
        UNLOCK,
        POISON,
        SAVE,
        TABLE,
        VILLAGER
    }

    /** Returns the lowest face that succeeds. */
    public int need() {
        return difficulty - bonus;
    }

    public boolean succeeded() {
        return die >= need();
    }

    public Roll withDie(int face) {
        return new Roll(purpose, roller, difficulty, bonus, face, fixed);
    }
}
