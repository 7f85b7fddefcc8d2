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
        return adopt(options.code(option), options.square(option));
    }

    int adopt(int code, int nextSquare) {
        square = nextSquare;
        return code;
    }

    /** Returns, once, the square that the last option went on to, or {@link Code#NONE}. */
    int takeSquare() {
        int planned = square;
        square = Code.NONE;
        return planned;
    }

    /** Returns, once, the square that the last option went on to if a table offers it, or else {@link Code#NONE}. */
    public int takeSquare(Table table) {
        int planned = takeSquare();
        for (int i = 0; i < table.choice.size() && planned != Code.NONE; i++) {
            if (table.choice.option(i) == planned) {
                return planned;
            }
        }
        return Code.NONE;
    }

    /** Counts a choice of action, and returns how many this turn has had. */
    int countAction(Table table) {
        actions = turn == table.counted(Tally.TURNS) ? actions + 1 : 1;
        turn = table.counted(Tally.TURNS);
        return actions;
    }
}
