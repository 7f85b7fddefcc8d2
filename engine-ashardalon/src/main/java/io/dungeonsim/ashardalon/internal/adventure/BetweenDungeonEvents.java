package io.dungeonsim.ashardalon.internal.adventure;

import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.state.EventEmitter;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Reports what the set-up and the shop change all at once. It is called only if a listener wants every change. */
final class BetweenDungeonEvents {
    private BetweenDungeonEvents() {}

    /** Reports all that the shop is about to take away or turn face up. */
    static void beforeShop(Position position) {
        EventEmitter events = position.events;
        for (int token = position.tokens.count() - 1; token >= 0; token--) {
            events.token(position.tokens.piece(token), position.tokens.place(token), false);
        }
        for (long rest = position.figures.onMap() & ~position.figures.party(); rest != 0; rest = Bits.rest(rest)) {
            events.removed(Bits.first(rest));
        }
        for (int piece = 0; piece < position.rules.pieces.length; piece++) {
            Card card = position.pieces.card(piece);
            if (!position.pieces.inPlay(piece)) {
                continue;
            }
            if (card.isEncounter() || card.kind() == CardKind.MONSTER || card.kind() == CardKind.CHAMBER) {
                events.discarded(piece);
            } else if (Campaign.carriesOver(card) && position.pieces.is(piece, Pieces.FLIPPED)) {
                events.flipped(piece, true);
            }
        }
        if (position.party.experience() > 0) {
            events.send(new AshardalonEvent.ExperienceChanged(-position.party.experience(), 0));
        }
    }

    /** Reports that the heroes recover before the next dungeon of a campaign. */
    static void beforeNextDungeon(Position position) {
        for (int seat = 0; seat < position.seats(); seat++) {
            for (Condition condition : Condition.values()) {
                if (Bits.has(position.party.with(condition), seat)) {
                    position.events.condition(seat, condition, false);
                }
            }
            int wounds = position.maxHp(seat) - position.figures.hp(seat);
            if (wounds > 0) {
                position.events.send(
                        new AshardalonEvent.Healed(position.events.id(seat), wounds, position.maxHp(seat)));
            }
        }
    }

    /** Reports a new dungeon's numbers and, in the first, the heroes with their powers. */
    static void afterPreparing(Position position) {
        EventEmitter events = position.events;
        for (int seat = 0; seat < position.seats() && position.party.dungeon() == 1; seat++) {
            events.send(new AshardalonEvent.HeroJoined(events.id(seat), position.figures.hp(seat)));
            for (int piece = 0; piece < position.rules.pieces.length; piece++) {
                if (position.pieces.holds(seat, piece)
                        && position.pieces.card(piece).isPower()) {
                    events.gained(piece, seat);
                }
            }
        }
        events.send(new AshardalonEvent.DungeonPrepared(events.id(position.turn.active()), position.party.surges()));
    }
}
