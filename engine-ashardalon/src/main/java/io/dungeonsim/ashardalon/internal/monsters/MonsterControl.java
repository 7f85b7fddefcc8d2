package io.dungeonsim.ashardalon.internal.monsters;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;

/** The effects that hand a monster card to the player on the right. */
public final class MonsterControl {
    private MonsterControl() {}

    private static void pass(Position position, int piece, int to) {
        int from = position.pieces.holder(piece);
        if (from != to) {
            position.pieces.enqueue(piece, to);
            position.events.passed(piece, from, to);
        }
    }

    /** Returns the seats that control a monster card. */
    public static long controllers(Position position) {
        long seats = 0;
        for (int i = 0; i < position.pieces.queued(); i++) {
            int piece = position.pieces.queue(i);
            seats |= position.pieces.card(piece).kind() == CardKind.MONSTER ? 1L << position.pieces.holder(piece) : 0;
        }
        return seats;
    }

    /** Gives the card of the subject, a monster, to the player on the right of {@code self}. */
    public record PassMonster() implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (Bits.has(position.figures.monsters() & ~position.figures.villains(), frame.subject)) {
                pass(position, position.figures.piece(frame.subject), position.rightOf(position.player(frame)));
            }
            return DONE;
        }
    }

    /** Has each of some players pass one card of their choice. Nobody can pass on a card that was just received. */
    public record PassOne(Selector players) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == 0) {
                frame.remaining = position.seats() == 1 ? 0 : players.all(position, frame) & position.figures.party();
            } else if (frame.chosen() >= 0) {
                pass(position, ownCopy(position, frame), position.rightOf(frame.self));
                frame.counter++;
            }
            if (frame.remaining == 0) {
                return DONE;
            }
            frame.self = frame.next();
            // The cards passed so far are the last in the queue.
            for (int i = 0; i < position.pieces.queued() - frame.counter; i++) {
                int piece = position.pieces.queue(i);
                if (position.pieces.holds(frame.self, piece)
                        && position.pieces.card(piece).kind() == CardKind.MONSTER) {
                    position.choice.offerOnce(
                            MoveCode.CARD.of(position.pieces.card(piece).index()));
                }
            }
            position.ask(frame, Question.PASS, frame.self);
            return 1;
        }

        private static int ownCopy(Position position, Frame frame) {
            for (int i = 0; ; i++) {
                int piece = position.pieces.queue(i);
                if (position.pieces.holds(frame.self, piece)
                        && position.pieces.card(piece).index() == frame.chosen()) {
                    return piece;
                }
            }
        }
    }
}
