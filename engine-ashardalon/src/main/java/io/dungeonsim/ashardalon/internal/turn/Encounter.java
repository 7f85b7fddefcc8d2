package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.combat.Experience;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;

/**
 * Draws and resolves an encounter card. The frame's subject is the hero who counts as drawing it.
 */
public enum Encounter implements Effect {
    DRAW;

    private static final int ANSWERED = 1;
    private static final int RESOLVE = 2;
    private static final int RESOLVED = 3;

    @Override
    public int run(Position position, Frame frame) {
        do {
            frame.step = step(position, frame);
        } while (position.goesOn(frame));
        return frame.step;
    }

    private static int step(Position position, Frame frame) {
        return switch (frame.step) {
            case 0 -> draw(position, frame);
            case ANSWERED -> offerToCancel(position, frame);
            case RESOLVE -> resolve(position, frame);
            default -> {
                // Discarding last keeps a card out of any reshuffle that its own further draw causes.
                if (position.pieces.zone(frame.piece) == Pieces.DRAWN) {
                    position.discard(frame.piece);
                }
                yield DONE;
            }
        };
    }

    private static int draw(Position position, Frame frame) {
        frame.subject = position.player(frame);
        frame.drawn = Bits.has(position.party.escaped(), frame.subject) ? -1 : position.draw(Decks.ENCOUNTERS);
        if (frame.drawn < 0) {
            return DONE;
        }
        frame.piece = frame.drawn;
        frame.cancelCost = position.settings.cancelCost();
        position.count(GameMetric.ENCOUNTERS, 1);
        Trigger.ENCOUNTER_DRAWN.fire(position, frame, frame.subject, -1);
        return ANSWERED;
    }

    private static int offerToCancel(Position position, Frame frame) {
        frame.self = frame.subject;
        frame.target = -1;
        if (frame.cancelled) {
            return RESOLVED;
        }
        if (position.pieces.card(frame.piece).setAside() || position.party.experience() < frame.cancelCost) {
            return resolve(position, frame);
        }
        position.choice.offer(MoveCode.CANCEL);
        position.choice.offer(MoveCode.SKIP);
        position.ask(frame, Question.CANCEL_ENCOUNTER, frame.self);
        return RESOLVE;
    }

    private static int resolve(Position position, Frame frame) {
        int piece = frame.piece;
        Card card = position.pieces.card(piece);
        if (frame.answer == MoveCode.CANCEL) {
            Experience.spend(position, frame.cancelCost);
            position.count(GameMetric.ENCOUNTERS_CANCELLED, 1);
            position.events.cancelled(piece);
            return RESOLVED;
        }
        if (card.kind() == CardKind.CURSE) {
            position.gain(piece, frame.self);
        } else if (card.kind() == CardKind.ENVIRONMENT) {
            if (environment(position) >= 0) {
                position.discard(environment(position));
            }
            position.gain(piece, Pieces.NOBODY);
        } else if (card.marksTile() && !mark(position, frame)) {
            position.call(DRAW, frame);
            return RESOLVED;
        }
        if (card.kind() != CardKind.TRAP) {
            position.events.triggered(piece);
            position.callUnlessEmpty(position.abilities(card).effect(), frame);
        }
        return RESOLVED;
    }

    private static boolean mark(Position position, Frame frame) {
        int tile = position.figures.tile(frame.self);
        if (Bits.has(position.tokens.marked(), tile)) {
            return false;
        }
        position.pieces.enqueue(frame.piece, frame.self);
        position.gain(frame.piece, frame.self);
        // A hazard strikes as it is drawn, and not again in the same phase.
        position.pieces.set(
                frame.piece, Pieces.ACTED, position.pieces.card(frame.piece).kind() == CardKind.HAZARD);
        position.addToken(frame.piece, position.figures.square(frame.self), frame.self);
        return true;
    }

    /** Returns the piece of the environment in play, or -1. */
    public static int environment(Position position) {
        for (int piece : position.rules.deckPieces[Decks.ENCOUNTERS]) {
            if (position.pieces.inPlay(piece) && position.pieces.card(piece).kind() == CardKind.ENVIRONMENT) {
                return piece;
            }
        }
        return -1;
    }
}
