package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.adventure.Goals;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/** Picking up portable tokens, which a hero does from an adjacent square for no action. */
public final class PickUp {
    private static final Op CHECK_GOALS = (table, frame) -> {
        Goals.check(table, frame);
        return Op.DONE;
    };

    private PickUp() {}

    public static boolean isPossible(Table table, int hero, int token) {
        return table.tokens.isPortable(token) && table.figures.gapTo(hero, table.tokens.place(token)) <= 1;
    }

    static boolean isAnyInReach(Table table, int hero) {
        for (int token = 0; token < table.tokens.count(); token++) {
            if (isPossible(table, hero, token)) {
                return true;
            }
        }
        return false;
    }

    static void offer(Table table, int hero) {
        for (int token = 0; token < table.tokens.count(); token++) {
            if (isPossible(table, hero, token)) {
                table.choice.offerOnce(Code.PICK_UP.of(table.tokens.place(token)));
            }
        }
    }

    /** Picks up the first portable token on a square, and calls its effect. */
    public static void take(Table table, Frame frame, int hero, int square) {
        int token = 0;
        while (table.tokens.place(token) != square || !table.tokens.isPortable(token)) {
            token++;
        }
        int piece = table.tokens.piece(token);
        table.removeToken(token);
        table.callAs(table.pieces.card(piece).effect, frame, piece, hero);
        table.call(CHECK_GOALS, frame);
    }
}
