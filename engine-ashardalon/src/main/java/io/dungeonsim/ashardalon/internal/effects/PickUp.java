package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Picking up portable tokens, which a hero does from an adjacent square for no action. */
public final class PickUp {
    private static final Effect CHECK_GOALS = (position, frame) -> {
        Goals.check(position, frame);
        return Effect.DONE;
    };

    private PickUp() {}

    public static boolean isPossible(Position position, int hero, int token) {
        return position.tokens.isPortable(token) && position.figures.gapTo(hero, position.tokens.place(token)) <= 1;
    }

    public static boolean isAnyInReach(Position position, int hero) {
        for (int token = 0; token < position.tokens.count(); token++) {
            if (isPossible(position, hero, token)) {
                return true;
            }
        }
        return false;
    }

    static void offer(Position position, int hero) {
        for (int token = 0; token < position.tokens.count(); token++) {
            if (isPossible(position, hero, token)) {
                position.choice.offerOnce(MoveCode.PICK_UP.of(position.tokens.place(token)));
            }
        }
    }

    /** Picks up the first portable token on a square, and calls its effect. */
    public static void take(Position position, Frame frame, int hero, int square) {
        int token = 0;
        while (position.tokens.place(token) != square || !position.tokens.isPortable(token)) {
            token++;
        }
        int piece = position.tokens.piece(token);
        position.removeToken(token);
        position.callAs(position.abilities(position.pieces.card(piece)).effect(), frame, piece, hero);
        position.call(CHECK_GOALS, frame);
    }
}
