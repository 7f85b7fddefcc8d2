package io.dungeonsim.ashardalon.internal.adventure;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Box;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.content.Seat;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.turn.Turns;
import io.dungeonsim.chance.Chance;
import io.dungeonsim.input.BadInputException;
import java.util.Arrays;
import java.util.Comparator;

/** Sets up a dungeon and starts its turns. */
public enum Setup implements Op {
    DUNGEON;

    private static final long POWERS = Chance.stream("powers");
    private static final long FIRST = Chance.stream("first");
    private static final int PREPARED = 1;
    private static final int PLACE_HERO = 2;
    private static final int HERO_PLACED = 3;
    private static final int STARTED = 4;

    @Override
    public int run(Table table, Frame frame) {
        switch (frame.step) {
            case 0 -> {
                unpack(table);
                Card adventure = table.box.adventure.card();
                frame.piece = adventure.first;
                frame.self = table.turn.active;
                if (table.party.dungeon == 1) {
                    Trigger.CAMPAIGN_START.fire(table, frame, frame.self, -1);
                }
                table.call(adventure.effect, frame);
                return PREPARED;
            }
            case PREPARED -> {
                if (table.party.dungeon == 1) {
                    table.pieces.stack(table.box.stacked);
                    dealItems(table);
                }
                return PLACE_HERO;
            }
            case PLACE_HERO -> {
                return placeHero(table, frame);
            }
            case HERO_PLACED -> {
                if (frame.chosen() < 0) {
                    throw new BadInputException("There is no room for the heroes on the start tile.");
                }
                table.figures.put(frame.self, frame.chosen());
                table.journal.appeared(frame.self);
                return PLACE_HERO;
            }
            default -> {
                table.call(Turns.INSTANCE, frame).piece = -1;
                return DONE;
            }
        }
    }

    /** Clears the table, shuffles the decks and lays the start tile; before the first dungeon, also deals the heroes. */
    public static void unpack(Table table) {
        Box box = table.box;
        Pieces pieces = table.pieces;
        table.party.enterDungeon(table.settings.surges());
        table.journal.dungeon();
        table.enter(Phase.SETUP);
        table.board.clear();
        table.tokens.clear();
        table.figures.clear();
        table.turn.begin(box.firstSeat >= 0 ? box.firstSeat : Chance.below(table.dice.key(FIRST), 0, table.seats()));
        if (table.party.dungeon == 1) {
            pieces.play(box.adventure.card().first, Pieces.NOBODY);
            for (int seat = 0; seat < table.seats(); seat++) {
                dealHero(table, seat);
            }
            pieces.build(Deck.CHAMBERS, 1, box.adventure.chambers()::contains);
        }
        for (int deck = 0; deck < box.deckNames.size(); deck++) {
            if (deck != Deck.CHAMBERS) {
                pieces.build(deck, table.party.dungeon, card -> !card.setAside);
            }
        }
        Card start = box.adventure.start();
        pieces.play(start.first, Pieces.NOBODY);
        for (int half = 0; half < (start.isDoubleTile() ? 2 : 1); half++) {
            table.journal.tile(table.board.lay(start.layouts.get(half), half, 0));
        }
        table.board.start = table.board.all();
        for (int seat = 0; seat < table.seats(); seat++) {
            table.figures.setHp(seat, table.maxHp(seat));
        }
    }

    private static void dealHero(Table table, int seat) {
        Seat player = table.box.seats.get(seat);
        table.pieces.play(player.hero().first, seat);
        for (Card power : player.powers()) {
            table.pieces.play(table.pieces.find(power, Pieces.OUT), seat);
        }
        if (player.randomPowers()) {
            dealPowers(table, seat, CardKind.AT_WILL, 2);
            dealPowers(table, seat, CardKind.DAILY, 1);
            dealPowers(table, seat, CardKind.UTILITY, 1);
        }
    }

    private static void dealPowers(Table table, int seat, CardKind kind, int count) {
        Card hero = table.box.seats.get(seat).hero();
        long key = table.dice.key(POWERS);
        Arrays.stream(table.box.cards)
                .filter(card -> card.kind == kind && hero.equals(card.owner) && !card.fixed && card.copies > 0)
                .filter(card -> table.box.seats.stream()
                        .noneMatch(other -> other.powers().contains(card)))
                .sorted(Comparator.comparingLong(card -> Chance.key(key, card.stream)))
                .limit(count)
                .forEach(card -> table.pieces.play(card.first, seat));
    }

    private static void dealItems(Table table) {
        for (int i = 0; i < table.seats() * table.settings.startingItems(); i++) {
            int piece = table.draw(Deck.TREASURES);
            if (piece >= 0) {
                table.gain(piece, i % table.seats());
            }
        }
    }

    private static int placeHero(Table table, Frame frame) {
        long waiting = table.figures.party & ~table.figures.onMap;
        if (waiting == 0) {
            frame.self = table.turn.active;
            Trigger.DUNGEON_START.fire(table, frame, frame.self, -1);
            return STARTED;
        }
        frame.self = Bits.first(waiting);
        for (int pass = 0; pass < 2 && table.choice.size() == 0; pass++) {
            for (long rest = table.board.start; rest != 0; rest = Bits.rest(rest)) {
                int tile = Bits.first(rest);
                int stairs = table.board.layout(tile).exit();
                int wanted = pass == 0 ? Squares.around(stairs) & ~stairs : -1;
                table.choice.offerSquares(tile, wanted & table.figures.fits(tile, 1, -1));
            }
        }
        table.ask(frame, Question.PLACE_FIGURE, frame.self);
        return HERO_PLACED;
    }
}
