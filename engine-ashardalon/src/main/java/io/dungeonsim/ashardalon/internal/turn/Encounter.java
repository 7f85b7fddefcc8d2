package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.combat.Experience;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;

/**
 * Draws and resolves an encounter card. In its frame the subject is the hero who counts as drawing it, and
 * {@code amount} is the experience that cancels it.
 */
public enum Encounter implements Op {
    DRAW;

    private static final int ANSWERED = 1;
    private static final int RESOLVE = 2;
    private static final int RESOLVED = 3;

    @Override
    public int run(Table table, Frame frame) {
        return switch (frame.step) {
            case 0 -> draw(table, frame);
            case ANSWERED -> offerToCancel(table, frame);
            case RESOLVE -> resolve(table, frame);
            default -> {
                // Discarding last keeps a card out of any reshuffle that its own further draw causes.
                if (table.pieces.zone(frame.piece) == Pieces.DRAWN) {
                    table.discard(frame.piece);
                }
                yield DONE;
            }
        };
    }

    private static int draw(Table table, Frame frame) {
        frame.subject = table.player(frame);
        frame.drawn = Bits.has(table.party.escaped, frame.subject) ? -1 : table.draw(Deck.ENCOUNTERS);
        if (frame.drawn < 0) {
            return DONE;
        }
        frame.piece = frame.drawn;
        frame.amount = table.settings.cancelCost();
        table.count(Tally.ENCOUNTERS, 1);
        Trigger.ENCOUNTER_DRAWN.fire(table, frame, frame.subject, -1);
        return ANSWERED;
    }

    private static int offerToCancel(Table table, Frame frame) {
        frame.self = frame.subject;
        frame.target = -1;
        if (frame.cancelled) {
            return RESOLVED;
        }
        if (table.pieces.card(frame.piece).setAside || table.party.experience < frame.amount) {
            return resolve(table, frame);
        }
        table.choice.offer(Code.CANCEL);
        table.choice.offer(Code.SKIP);
        table.ask(frame, Question.CANCEL_ENCOUNTER, frame.self);
        return RESOLVE;
    }

    private static int resolve(Table table, Frame frame) {
        int piece = frame.piece;
        Card card = table.pieces.card(piece);
        if (frame.answer == Code.CANCEL) {
            Experience.spend(table, frame.amount);
            table.count(Tally.ENCOUNTERS_CANCELLED, 1);
            table.journal.cancelled(piece);
            return RESOLVED;
        }
        if (card.kind == CardKind.CURSE) {
            table.gain(piece, frame.self);
        } else if (card.kind == CardKind.ENVIRONMENT) {
            if (environment(table) >= 0) {
                table.discard(environment(table));
            }
            table.gain(piece, Pieces.NOBODY);
        } else if (card.marksTile() && !mark(table, frame)) {
            table.call(DRAW, frame);
            return RESOLVED;
        }
        if (card.kind != CardKind.TRAP) {
            table.journal.triggered(piece);
            table.call(card.effect, frame);
        }
        return RESOLVED;
    }

    private static boolean mark(Table table, Frame frame) {
        int tile = table.figures.tile(frame.self);
        if (Bits.has(table.tokens.marked(), tile)) {
            return false;
        }
        table.pieces.enqueue(frame.piece, frame.self);
        table.gain(frame.piece, frame.self);
        // A hazard strikes as it is drawn, and not again in the same phase.
        table.pieces.set(frame.piece, Pieces.ACTED, table.pieces.card(frame.piece).kind == CardKind.HAZARD);
        table.addToken(frame.piece, table.figures.square(frame.self), frame.self);
        return true;
    }

    /** Returns the piece of the environment in play, or -1. */
    public static int environment(Table table) {
        for (int piece : table.box.deckPieces[Deck.ENCOUNTERS]) {
            if (table.pieces.inPlay(piece) && table.pieces.card(piece).kind == CardKind.ENVIRONMENT) {
                return piece;
            }
        }
        return -1;
    }
}
