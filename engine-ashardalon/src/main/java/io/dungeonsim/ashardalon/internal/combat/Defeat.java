package io.dungeonsim.ashardalon.internal.combat;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Resolves the death of the frame's subject: discards its card, gives experience and treasure, and checks the goals. */
enum Defeat implements Effect {
    INSTANCE;

    private static final int MATCHED = 1;
    private static final int ANSWERED = 2;
    private static final int REWARDED = 3;

    static void begin(Position position, Frame frame, int figure) {
        position.events.defeated(figure);
        if (Bits.has(position.figures.monsters(), figure)) {
            position.party.countKill();
        }
        position.figures.remove(figure);
        Frame defeat = position.call(INSTANCE, frame);
        defeat.subject = figure;
        defeat.self = position.player(frame);
        defeat.piece = position.figures.piece(figure);
    }

    @Override
    public int run(Position position, Frame frame) {
        do {
            frame.step = step(position, frame);
        } while (position.goesOn(frame));
        return frame.step;
    }

    private static int step(Position position, Frame frame) {
        Card card = position.pieces.card(frame.piece);
        switch (frame.step) {
            case 0 -> {
                if (card.kind() == CardKind.MONSTER && position.figures.ofPiece(frame.piece) == 0) {
                    position.choice.offerAll(MoveCode.FIGURE, discarders(position, frame, card));
                    position.ask(frame, Question.MATCHING_CARD, -1);
                }
                return MATCHED;
            }
            case MATCHED -> {
                if (position.figures.ofPiece(frame.piece) == 0) {
                    retire(position, frame, card);
                }
                Trigger lesser = card.kind() == CardKind.OBJECT ? Trigger.OBJECT_DESTROYED : Trigger.VILLAGER_DEFEATED;
                (card.isMonster() ? Trigger.MONSTER_DEFEATED : lesser).fire(position, frame, frame.subject, frame.self);
                return ANSWERED;
            }
            case ANSWERED -> {
                // The last kill's reward matters only if there is another dungeon to take it to.
                if ((position.rules.adventure.campaign() || !Goals.check(position, frame)) && card.isMonster()) {
                    Treasure.reward(position, frame);
                }
                return REWARDED;
            }
            default -> {
                Goals.check(position, frame);
                return DONE;
            }
        }
    }

    /** Returns the seats whose matching card may be the one to go. */
    private static long discarders(Position position, Frame frame, Card card) {
        long holders = 0;
        for (int i = 0, seat = frame.self; i < position.seats(); i++, seat = position.leftOf(seat)) {
            if (position.pieces.held(card, seat) >= 0 && (holders == 0 || position.settings.discardAnyMatch())) {
                holders |= 1L << seat;
            }
        }
        return holders;
    }

    private static void retire(Position position, Frame frame, Card card) {
        if (frame.chosen() >= 0 && !position.pieces.holds(frame.chosen(), frame.piece)) {
            // The chosen player loses a card, but each figure keeps its own piece. So the two pieces change places.
            position.pieces.exchange(frame.piece, position.pieces.held(card, frame.chosen()));
        }
        position.pieces.move(frame.piece, card.isMonster() ? Pieces.EXPERIENCE : Pieces.OUT);
        position.pieces.set(frame.piece, Pieces.DEFEATED, true);
        if (card.isMonster()) {
            position.party.addExperience(card.stats().xp());
        }
    }
}
