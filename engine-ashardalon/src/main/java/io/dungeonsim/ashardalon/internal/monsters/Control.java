package io.dungeonsim.ashardalon.internal.monsters;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/** The effects that hand a monster card to the player on the right. */
public final class Control {
    private Control() {}

    private static void pass(Table table, int piece, int to) {
        int from = table.pieces.holder(piece);
        if (from != to) {
            table.pieces.enqueue(piece, to);
            table.journal.passed(piece, from, to);
        }
    }

    /** Returns the seats that control a monster card. */
    public static long controllers(Table table) {
        long seats = 0;
        for (int i = 0; i < table.pieces.queued(); i++) {
            int piece = table.pieces.queue(i);
            seats |= table.pieces.card(piece).kind == CardKind.MONSTER ? 1L << table.pieces.holder(piece) : 0;
        }
        return seats;
    }

    /** Gives the card of the subject, a monster, to the player on the right of {@code self}. */
    public record PassMonster() implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (Bits.has(table.figures.monsters & ~table.figures.villains, frame.subject)) {
                pass(table, table.figures.piece(frame.subject), table.rightOf(table.player(frame)));
            }
            return DONE;
        }
    }

    /** Has some players each pass one card of their choice, all at once: none passes on a card just received. */
    public record PassOne(Selector players) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == 0) {
                frame.remaining = table.seats() == 1 ? 0 : players.all(table, frame) & table.figures.party;
            } else if (frame.chosen() >= 0) {
                pass(table, ownCopy(table, frame), table.rightOf(frame.self));
                frame.count++;
            }
            if (frame.remaining == 0) {
                return DONE;
            }
            frame.self = frame.next();
            // The cards passed so far are the last in the queue.
            for (int i = 0; i < table.pieces.queued() - frame.count; i++) {
                int piece = table.pieces.queue(i);
                if (table.pieces.holds(frame.self, piece) && table.pieces.card(piece).kind == CardKind.MONSTER) {
                    table.choice.offerOnce(Code.CARD.of(table.pieces.card(piece).index));
                }
            }
            table.ask(frame, Question.PASS, frame.self);
            return 1;
        }

        private static int ownCopy(Table table, Frame frame) {
            for (int i = 0; ; i++) {
                int piece = table.pieces.queue(i);
                if (table.pieces.holds(frame.self, piece) && table.pieces.card(piece).index == frame.chosen()) {
                    return piece;
                }
            }
        }
    }
}
