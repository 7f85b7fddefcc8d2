package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.effects.SquareSearch;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes the features of choosing a figure, a card, or a place for a monster, token or tile. */
final class SelectionFeatures {
    // The profile of an attack whose card was not measured, as when a monster is made to strike.
    private static final CardProfiles.PowerProfile DEFAULT_ATTACK =
            new CardProfiles.PowerProfile(0, false, 1, List.of(1f, 0.6f), 0.6f, 0, 0);
    private static final int MOST_TILES = 4;

    private final Situation situation;
    private final AttackEstimator estimator;

    SelectionFeatures(Situation situation, AttackEstimator estimator) {
        this.situation = situation;
        this.estimator = estimator;
    }

    void describe(Candidates candidates, int code) {
        int argument = MoveCode.argument(code);
        switch (MoveCode.kind(code)) {
            case FIGURE -> describeFigure(candidates, argument);
            case TILE -> describePlace(candidates, argument, -1);
            case SQUARE -> describePlace(candidates, Squares.tile(argument), argument);
            case EDGE -> describeEdge(candidates, argument / Squares.SIDES);
            case CARD -> describeCard(candidates, situation.position.rules.cards[argument]);
            case CURE -> candidates.add(Feature.CURES_POISON, argument == Condition.POISONED.ordinal());
            default -> {
                candidates.add(Feature.LEVELS_UP, code == MoveCode.LEVEL_UP);
                candidates.add(Feature.ACCEPTS, code == MoveCode.ACCEPT);
            }
        }
    }

    private @Nullable Card askingCard() {
        int piece = situation.position.asker().piece;
        return piece < 0 ? null : situation.position.pieces.card(piece);
    }

    /** Returns whether the card that asks is on the heroes' side. */
    private boolean isFriendly() {
        Card card = askingCard();
        return card != null
                && !card.isMonster()
                && !card.isEncounter()
                && card.kind() != CardKind.ADVENTURE
                && card.kind() != CardKind.CHAMBER;
    }

    private void describeFigure(Candidates candidates, int figure) {
        Position position = situation.position;
        Card card = askingCard();
        if (Figures.isHero(figure)) {
            describeHero(candidates, figure);
        } else if (!Bits.has(situation.enemies, figure)) {
            candidates.add(Feature.HURT_HP, position.figures.hp(figure) / 4f);
        } else if (card != null && isFriendly()) {
            CardProfiles.PowerProfile power = situation.profiles.power(card);
            estimator.setAttacker(position.player(position.asker()));
            estimator.estimateOne(power.attacks() ? power : DEFAULT_ATTACK, figure);
            estimator.describe(candidates);
        } else {
            candidates.add(Feature.FAVOURS_ENEMY, situation.monster(figure).threat);
            estimator.describeEnemy(candidates, figure);
        }
    }

    private void describeHero(Candidates candidates, int hero) {
        Position position = situation.position;
        Card card = askingCard();
        if (position.choice.question() == Question.GIVE_TREASURE) {
            int held = 0;
            for (int piece : position.rules.deckPieces[Decks.TREASURES]) {
                held += position.pieces.holds(hero, piece) ? 1 : 0;
            }
            candidates.add(Feature.GIVES, 1);
            candidates.add(Feature.GIVES_PASSIVE, card != null && card.use().cost() == Card.Cost.NONE);
            candidates.add(Feature.ITEMS_HELD, Bits.has(position.party.escaped(), hero) ? 8 : held / 2f);
            candidates.add(Feature.HELPED_HP, position.figures.hp(hero) / 4f);
        } else if (position.choice.question() == Question.MATCHING_CARD) {
            candidates.add(Feature.SHEDS_CARD, 1);
        } else if (isFriendly()) {
            candidates.add(Feature.HELPS, 1);
            candidates.add(Feature.HELPED_WOUNDS, situation.wounds(hero) / 4f);
            candidates.add(Feature.HELPED_HP, position.figures.hp(hero) / 4f);
            candidates.add(
                    Feature.REVIVES,
                    card != null
                            && position.figures.hp(hero) == 0
                            && situation.profiles.power(card).heals() > 0);
        } else {
            candidates.add(Feature.HURTS, 1);
            candidates.add(Feature.HURT_HP, position.figures.hp(hero) / 4f);
        }
        candidates.add(Feature.HERO_ARMOR, (situation.armorClass(hero) - 16) / 3f);
        candidates.add(Feature.HERO_IS_ACTIVE, hero == position.turn.active());
        candidates.add(Feature.HERO_IS_NEXT, hero == position.leftOf(position.turn.active()));
        candidates.add(Feature.HERO_AILING, Bits.has(position.party.dazed() | position.party.poisoned(), hero));
    }

    /** Describes a tile, or one of its squares if that is not -1. */
    private void describePlace(Candidates candidates, int tile, int square) {
        Position position = situation.position;
        Figures figures = position.figures;
        Effect asking = position.asker().effect;
        long here = 1L << tile;
        int distance = distanceFromHeroes(tile);
        if (asking instanceof SquareSearch search && search.token() < 0) {
            describeLanding(candidates, search.figure(), tile, square);
        } else if (asking instanceof SquareSearch search
                && position.pieces.card(search.token()).token().portable()) {
            candidates.add(Feature.PRIZE_DISTANCE, distance / 2f);
        } else if (isFriendly()) {
            candidates.add(Feature.AIMED_AT_ENEMIES, Long.bitCount(figures.on(situation.enemies, here)));
            candidates.add(
                    Feature.AIMED_NEAR_ENEMIES,
                    Long.bitCount(figures.on(situation.enemies, position.board.spread(here))));
            candidates.add(
                    Feature.AIMED_AT_SCORCH,
                    square >= 0 && (position.board.layout(tile).scorch() & Squares.mask(square)) != 0);
        } else {
            candidates.add(Feature.AIMED_AT_HEROES, Long.bitCount(figures.on(figures.heroes(), here)));
            candidates.add(Feature.PLACED_DISTANCE, distance / 2f);
        }
    }

    private void describeLanding(Candidates candidates, int figure, int tile, int square) {
        Position position = situation.position;
        Figures figures = position.figures;
        long beside = 0;
        for (long rest = square < 0 ? 0 : figures.standing(); rest != 0; rest = Bits.rest(rest)) {
            beside |= figures.gapTo(Bits.first(rest), square) == 1 ? Long.lowestOneBit(rest) : 0;
        }
        int distance = distanceFromHeroes(tile);
        int next = position.leftOf(position.turn.active());
        int toNext = position.board.distance(1L << tile, figures.tiles(next));
        int piece = figure >= 0 ? figures.piece(figure) : position.asker().piece;
        Card card = figure >= 0 ? figures.card(figure) : askingCard();
        if (card != null && !card.isMonster()) {
            candidates.add(Feature.PRIZE_DISTANCE, distance / 2f);
        } else if (card != null) {
            CardProfiles.MonsterProfile monster = situation.profiles.monster(piece, card);
            int toVillager = position.board.distance(1L << tile, figures.tilesUnder(figures.villagers()));
            candidates.add(Feature.PLACED_NEAR_VILLAGERS, Math.max(0, 3 - toVillager));
            candidates.add(Feature.PLACED_VILLAIN_DISTANCE, card.kind() == CardKind.VILLAIN ? distance / 2f : 0);
            int range = beside != 0 ? 0 : Math.min(CardProfiles.FAR, distance + 1);
            long reached = figures.on(figures.standing(), position.board.within(1L << tile, distance));
            candidates.add(
                    Feature.PLACED_HARM,
                    monster.harm[range] * (Bits.has(monster.areaRanges, range) ? Long.bitCount(reached) : 1));
            candidates.add(Feature.ENEMY_THREAT, monster.threat);
        }
        candidates.add(Feature.PLACED_DISTANCE, distance / 2f);
        candidates.add(Feature.PLACED_BY_ACTIVE, Bits.has(beside, position.turn.active()));
        candidates.add(Feature.PLACED_BY_NEXT, Bits.has(beside, next));
        candidates.add(Feature.PLACED_BY_HEROES, Long.bitCount(beside));
        candidates.add(Feature.PLACED_ON_NEXT_TILE, toNext == 0);
        candidates.add(Feature.PLACED_NEAR_NEXT, toNext <= 1);
        int cells = square < 0 ? position.board.floor(tile) : Squares.mask(square);
        candidates.add(Feature.PLACED_ON_EDGE, (position.board.frontier(tile) & cells) != 0);
        boolean onToken = false;
        for (int token = 0; token < position.tokens.count(); token++) {
            onToken |= Squares.tile(position.tokens.place(token)) == tile
                    && (position.tokens.cells(token) & cells) != 0
                    && position.tokens.card(token).kind() == CardKind.TOKEN;
        }
        candidates.add(Feature.PLACED_ON_TOKEN, onToken);
    }

    private int distanceFromHeroes(int tile) {
        Figures figures = situation.position.figures;
        return Math.min(
                MOST_TILES, situation.position.board.distance(1L << tile, figures.tilesUnder(figures.heroes())));
    }

    private void describeEdge(Candidates candidates, int tile) {
        candidates.add(Feature.EDGE_DISTANCE, distanceFromHeroes(tile) / 2f);
        if (situation.position.asker().piece < 0) {
            candidates.add(Feature.EXPLORES, 1);
            candidates.add(Feature.EXPLORES_FOR_GOAL, situation.mustExplore());
            candidates.add(Feature.EXPLORES_IN_A_FIGHT, Math.min(3, situation.monstersAround(tile)));
        }
    }

    private void describeCard(Candidates candidates, Card card) {
        CardProfiles.PowerProfile power = situation.profiles.power(card);
        float sign = situation.position.choice.question() == Question.DISCARD ? -1 : 1;
        candidates.add(Feature.CARD_PRICE, sign * (card.price() + card.token().gold()) / 1000f);
        candidates.add(Feature.CARD_DAMAGE, sign * power.strength());
        candidates.add(Feature.CARD_TARGETS, sign * power.targets() / 2f);
        candidates.add(Feature.CARD_RANGE, sign * (power.range() + 1) / 2f);
        candidates.add(Feature.CARD_HEALS, sign * power.heals());
    }
}
