package io.dungeonsim.ashardalon.internal.adventure;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.cards.PartyMember;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.turn.TurnLoop;
import io.dungeonsim.chance.Chance;
import io.dungeonsim.input.BadInputException;
import java.util.Arrays;
import java.util.Comparator;

/** Sets up a dungeon and starts its turns. */
public enum Setup implements Effect {
    DUNGEON;

    private static final long POWERS = Chance.stream("powers");
    private static final long FIRST = Chance.stream("first");
    private static final int PREPARED = 1;
    private static final int PLACE_HERO = 2;
    private static final int HERO_PLACED = 3;
    private static final int STARTED = 4;

    @Override
    public int run(Position position, Frame frame) {
        switch (frame.step) {
            case 0 -> {
                prepare(position);
                Card adventure = position.rules.adventure.card();
                frame.piece = adventure.first();
                frame.self = position.turn.active();
                if (position.party.dungeon() == 1) {
                    Trigger.CAMPAIGN_START.fire(position, frame, frame.self, -1);
                }
                position.call(position.abilities(adventure).effect(), frame);
                return PREPARED;
            }
            case PREPARED -> {
                if (position.party.dungeon() == 1) {
                    position.pieces.stack(position.rules.opening.stacked());
                    dealItems(position);
                }
                return PLACE_HERO;
            }
            case PLACE_HERO -> {
                return placeHero(position, frame);
            }
            case HERO_PLACED -> {
                if (frame.chosen() < 0) {
                    throw new BadInputException("There is no room for the heroes on the start tile.");
                }
                position.figures.put(frame.self, frame.chosen());
                position.events.appeared(frame.self);
                return PLACE_HERO;
            }
            default -> {
                position.call(TurnLoop.INSTANCE, frame).piece = -1;
                return DONE;
            }
        }
    }

    /** Clears the board, shuffles the decks and lays the start tile; before the first dungeon, also deals the heroes. */
    public static void prepare(Position position) {
        CompiledRules rules = position.rules;
        Pieces pieces = position.pieces;
        if (position.party.dungeon() > 0 && position.events.wantsDetail()) {
            BetweenDungeonEvents.beforeNextDungeon(position);
        }
        position.party.enterDungeon(position.settings.surges());
        position.events.dungeon();
        position.enter(Phase.SETUP);
        position.board.clear();
        position.tokens.clear();
        position.figures.clear();
        position.turn.begin(
                rules.opening.firstSeat() >= 0
                        ? rules.opening.firstSeat()
                        : Chance.below(position.dice.key(FIRST), 0, position.seats()));
        if (position.party.dungeon() == 1) {
            pieces.play(rules.adventure.card().first(), Pieces.NOBODY);
            for (int seat = 0; seat < position.seats(); seat++) {
                dealHero(position, seat);
            }
            pieces.build(Decks.CHAMBERS, 1, rules.adventure.chambers()::contains);
        }
        for (int deck = 0; deck < rules.deckNames.size(); deck++) {
            if (deck != Decks.CHAMBERS) {
                pieces.build(deck, position.party.dungeon(), card -> !card.setAside());
            }
        }
        Card start = rules.adventure.start();
        pieces.play(start.first(), Pieces.NOBODY);
        for (int half = 0; half < (start.isDoubleTile() ? 2 : 1); half++) {
            position.events.tile(position.board.lay(start.tile().layouts().get(half), half, 0));
        }
        position.board.markStart(position.board.all());
        for (int seat = 0; seat < position.seats(); seat++) {
            position.figures.setHp(seat, position.maxHp(seat));
        }
        if (position.events.wantsDetail()) {
            BetweenDungeonEvents.afterPreparing(position);
        }
    }

    private static void dealHero(Position position, int seat) {
        PartyMember player = position.rules.seats.get(seat);
        position.pieces.play(player.hero().first(), seat);
        for (Card power : player.powers()) {
            position.pieces.play(position.pieces.find(power, Pieces.OUT), seat);
        }
        if (player.randomPowers()) {
            dealPowers(position, seat, CardKind.AT_WILL, 2);
            dealPowers(position, seat, CardKind.DAILY, 1);
            dealPowers(position, seat, CardKind.UTILITY, 1);
        }
    }

    private static void dealPowers(Position position, int seat, CardKind kind, int count) {
        Card hero = position.rules.seats.get(seat).hero();
        long key = position.dice.key(POWERS);
        Arrays.stream(position.rules.cards)
                .filter(card -> card.kind() == kind
                        && card.belongsTo(hero)
                        && !card.use().fixed()
                        && card.copies() > 0)
                .filter(card -> position.rules.seats.stream()
                        .noneMatch(other -> other.powers().contains(card)))
                .sorted(Comparator.comparingLong(card -> Chance.key(key, card.idHash())))
                .limit(count)
                .forEach(card -> position.pieces.play(card.first(), seat));
    }

    private static void dealItems(Position position) {
        for (int i = 0; i < position.seats() * position.settings.startingItems(); i++) {
            int piece = position.draw(Decks.TREASURES);
            if (piece >= 0) {
                position.gain(piece, i % position.seats());
            }
        }
    }

    private static int placeHero(Position position, Frame frame) {
        long waiting = position.figures.party() & ~position.figures.onMap();
        if (waiting == 0) {
            frame.self = position.turn.active();
            Trigger.DUNGEON_START.fire(position, frame, frame.self, -1);
            return STARTED;
        }
        frame.self = Bits.first(waiting);
        for (int pass = 0; pass < 2 && position.choice.size() == 0; pass++) {
            for (long rest = position.board.start(); rest != 0; rest = Bits.rest(rest)) {
                int tile = Bits.first(rest);
                int stairs = position.board.layout(tile).exit();
                int wanted = pass == 0 ? Squares.around(stairs) & ~stairs : -1;
                position.choice.offerSquares(tile, wanted & position.figures.fits(tile, 1, -1));
            }
        }
        position.ask(frame, Question.PLACE_FIGURE, frame.self);
        return HERO_PLACED;
    }
}
