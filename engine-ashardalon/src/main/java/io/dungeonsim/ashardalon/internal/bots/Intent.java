package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;

/** The little that a player keeps in mind between decisions: where a move was to go, and how long the turn has run. */
public final class Intent {
    private int square = Code.NONE;
    private int turn = -1;
    private int actions;

    public void forget() {
        square = Code.NONE;
        turn = -1;
    }

    /** Commits to an option, and returns its first move. */
    public int adopt(Options options, int option) {
        square = options.square(option);
        return options.code(option);
    }

    /** Returns, once, the square that the last option went on to, or {@link Code#NONE}. */
    public int takeSquare() {
        int planned = square;
        square = Code.NONE;
        return planned;
    }

    /** Counts a choice of action, and returns how many this turn has had. */
    int countAction(Table table) {
        actions = turn == table.counted(Tally.TURNS) ? actions + 1 : 1;
        turn = table.counted(Tally.TURNS);
        return actions;
    }
}
