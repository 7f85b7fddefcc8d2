package io.dungeonsim.ashardalon.internal.combat;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.adventure.Goals;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;

/** What follows a figure's death: its card, the experience, the goal and the treasure. The subject is the figure. */
enum Defeat implements Op {
    INSTANCE;

    private static final int MATCHED = 1;
    private static final int ANSWERED = 2;
    private static final int REWARDED = 3;

    static void begin(Table table, Frame frame, int figure) {
        table.journal.defeated(figure);
        if (Bits.has(table.figures.monsters, figure)) {
            table.party.kills++;
            table.count(Tally.KILLS, 1);
        }
        table.figures.remove(figure);
        Frame defeat = table.call(INSTANCE, frame);
        defeat.subject = figure;
        defeat.self = table.player(frame);
        defeat.piece = table.figures.piece(figure);
    }

    @Override
    public int run(Table table, Frame frame) {
        Card card = table.pieces.card(frame.piece);
        switch (frame.step) {
            case 0 -> {
                if (card.kind == CardKind.MONSTER && table.figures.ofPiece(frame.piece) == 0) {
                    table.choice.offerAll(Code.FIGURE, discarders(table, frame, card));
                    table.ask(frame, Question.MATCHING_CARD, -1);
                }
                return MATCHED;
            }
            case MATCHED -> {
                if (table.figures.ofPiece(frame.piece) == 0) {
                    retire(table, frame, card);
                }
                Trigger lesser = card.kind == CardKind.OBJECT ? Trigger.OBJECT_DESTROYED : Trigger.VILLAGER_DEFEATED;
                (card.isMonster() ? Trigger.MONSTER_DEFEATED : lesser).fire(table, frame, frame.subject, frame.self);
                return ANSWERED;
            }
            case ANSWERED -> {
                // The last kill's reward matters only if there is another dungeon to take it to.
                if ((table.box.adventure.campaign() || !Goals.check(table, frame)) && card.isMonster()) {
                    Treasure.reward(table, frame);
                }
                return REWARDED;
            }
            default -> {
                Goals.check(table, frame);
                return DONE;
            }
        }
    }

    /** Returns the seats whose matching card may be the one to go. */
    private static long discarders(Table table, Frame frame, Card card) {
        long holders = 0;
        for (int i = 0, seat = frame.self; i < table.seats(); i++, seat = table.leftOf(seat)) {
            if (table.pieces.held(card, seat) >= 0 && (holders == 0 || table.settings.discardAnyMatch())) {
                holders |= 1L << seat;
            }
        }
        return holders;
    }

    private static void retire(Table table, Frame frame, Card card) {
        if (frame.chosen() >= 0 && !table.pieces.holds(frame.chosen(), frame.piece)) {
            // A figure keeps its own piece, so the survivor's piece takes over the dead one's place.
            table.pieces.exchange(frame.piece, table.pieces.held(card, frame.chosen()));
        }
        table.pieces.move(frame.piece, card.isMonster() ? Pieces.EXPERIENCE : Pieces.OUT);
        table.pieces.set(frame.piece, Pieces.DEFEATED, true);
        if (card.isMonster()) {
            table.party.experience += card.xp;
            table.journal.experience(card.xp);
        }
    }
}
