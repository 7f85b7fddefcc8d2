package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Place;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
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
        int argument = Code.argument(code);
        switch (Code.kind(code)) {
            case FIGURE -> describeFigure(candidates, argument);
            case TILE -> describePlace(candidates, argument, -1);
            case SQUARE -> describePlace(candidates, Squares.tile(argument), argument);
            case EDGE -> describeEdge(candidates, argument / Squares.SIDES);
            case CARD -> describeCard(candidates, situation.table.box.cards[argument]);
            case CURE -> candidates.add(Feature.CURES_POISON, argument == Condition.POISONED.ordinal());
            default -> {
                candidates.add(Feature.LEVELS_UP, code == Code.LEVEL_UP);
                candidates.add(Feature.ACCEPTS, code == Code.ACCEPT);
            }
        }
    }

    private @Nullable Card askingCard() {
        int piece = situation.table.asker().piece;
        return piece < 0 ? null : situation.table.pieces.card(piece);
    }

    /** Returns whether the card that asks is on the heroes' side. */
    private boolean isFriendly() {
        Card card = askingCard();
        return card != null
                && !card.isMonster()
                && !card.isEncounter()
                && card.kind != CardKind.ADVENTURE
                && card.kind != CardKind.CHAMBER;
    }

    private void describeFigure(Candidates candidates, int figure) {
        Table table = situation.table;
        Card card = askingCard();
        if (Figures.isHero(figure)) {
            describeHero(candidates, figure);
        } else if (!Bits.has(situation.enemies, figure)) {
            candidates.add(Feature.HURT_HP, table.figures.hp(figure) / 4f);
        } else if (card != null && isFriendly()) {
            CardProfiles.PowerProfile power = situation.profiles.power(card);
            estimator.setAttacker(table.player(table.asker()));
            estimator.estimateOne(power.attacks() ? power : DEFAULT_ATTACK, figure);
            estimator.describe(candidates);
        } else {
            candidates.add(Feature.FAVOURS_ENEMY, situation.monster(figure).threat);
            estimator.describeEnemy(candidates, figure);
        }
    }

    private void describeHero(Candidates candidates, int hero) {
        Table table = situation.table;
        Card card = askingCard();
        if (table.choice.question == Question.GIVE_TREASURE) {
            int held = 0;
            for (int piece : table.box.deckPieces[Deck.TREASURES]) {
                held += table.pieces.holds(hero, piece) ? 1 : 0;
            }
            candidates.add(Feature.GIVES, 1);
            candidates.add(Feature.GIVES_PASSIVE, card != null && card.cost == Card.Cost.NONE);
            candidates.add(Feature.ITEMS_HELD, Bits.has(table.party.escaped, hero) ? 8 : held / 2f);
            candidates.add(Feature.HELPED_HP, table.figures.hp(hero) / 4f);
        } else if (table.choice.question == Question.MATCHING_CARD) {
            candidates.add(Feature.SHEDS_CARD, 1);
        } else if (isFriendly()) {
            candidates.add(Feature.HELPS, 1);
            candidates.add(Feature.HELPED_WOUNDS, situation.wounds(hero) / 4f);
            candidates.add(Feature.HELPED_HP, table.figures.hp(hero) / 4f);
            candidates.add(
                    Feature.REVIVES,
                    card != null
                            && table.figures.hp(hero) == 0
                            && situation.profiles.power(card).heals() > 0);
        } else {
            candidates.add(Feature.HURTS, 1);
            candidates.add(Feature.HURT_HP, table.figures.hp(hero) / 4f);
        }
        candidates.add(Feature.HERO_ARMOR, (situation.armorClass(hero) - 16) / 3f);
        candidates.add(Feature.HERO_IS_ACTIVE, hero == table.turn.active);
        candidates.add(Feature.HERO_IS_NEXT, hero == table.leftOf(table.turn.active));
        candidates.add(Feature.HERO_AILING, Bits.has(table.party.dazed | table.party.poisoned, hero));
    }

    /** Describes a tile, or one of its squares if that is not -1. */
    private void describePlace(Candidates candidates, int tile, int square) {
        Table table = situation.table;
        Figures figures = table.figures;
        Frame asker = table.asker();
        long here = 1L << tile;
        int distance = distanceFromHeroes(tile);
        boolean landing = asker.op instanceof Place.Landing;
        if (landing && asker.subject != Place.TOKEN) {
            describeLanding(candidates, asker.subject, tile, square);
        } else if (landing && asker.count >= 0 && table.pieces.card(asker.count).portable) {
            candidates.add(Feature.PRIZE_DISTANCE, distance / 2f);
        } else if (isFriendly()) {
            candidates.add(Feature.AIMED_AT_ENEMIES, Long.bitCount(figures.on(situation.enemies, here)));
            candidates.add(
                    Feature.AIMED_NEAR_ENEMIES, Long.bitCount(figures.on(situation.enemies, table.board.spread(here))));
            candidates.add(
                    Feature.AIMED_AT_SCORCH,
                    square >= 0 && (table.board.layout(tile).scorch() & Squares.mask(square)) != 0);
        } else {
            candidates.add(Feature.AIMED_AT_HEROES, Long.bitCount(figures.on(figures.heroes(), here)));
            candidates.add(Feature.PLACED_DISTANCE, distance / 2f);
        }
    }

    private void describeLanding(Candidates candidates, int figure, int tile, int square) {
        Table table = situation.table;
        Figures figures = table.figures;
        long beside = 0;
        for (long rest = square < 0 ? 0 : figures.standing(); rest != 0; rest = Bits.rest(rest)) {
            beside |= figures.gapTo(Bits.first(rest), square) == 1 ? Long.lowestOneBit(rest) : 0;
        }
        int distance = distanceFromHeroes(tile);
        int next = table.leftOf(table.turn.active);
        int toNext = table.board.distance(1L << tile, figures.tiles(next));
        int piece = figure >= 0 ? figures.piece(figure) : table.asker().piece;
        Card card = figure >= 0 ? figures.card(figure) : askingCard();
        if (card != null && !card.isMonster()) {
            candidates.add(Feature.PRIZE_DISTANCE, distance / 2f);
        } else if (card != null) {
            CardProfiles.MonsterProfile monster = situation.profiles.monster(piece, card);
            int toVillager = table.board.distance(1L << tile, figures.tilesUnder(figures.villagers));
            candidates.add(Feature.PLACED_NEAR_VILLAGERS, Math.max(0, 3 - toVillager));
            candidates.add(Feature.PLACED_VILLAIN_DISTANCE, card.kind == CardKind.VILLAIN ? distance / 2f : 0);
            int range = beside != 0 ? 0 : Math.min(CardProfiles.FAR, distance + 1);
            long reached = figures.on(figures.standing(), table.board.within(1L << tile, distance));
            candidates.add(
                    Feature.PLACED_HARM,
                    monster.harm[range] * (Bits.has(monster.areaRanges, range) ? Long.bitCount(reached) : 1));
            candidates.add(Feature.ENEMY_THREAT, monster.threat);
        }
        candidates.add(Feature.PLACED_DISTANCE, distance / 2f);
        candidates.add(Feature.PLACED_BY_ACTIVE, Bits.has(beside, table.turn.active));
        candidates.add(Feature.PLACED_BY_NEXT, Bits.has(beside, next));
        candidates.add(Feature.PLACED_BY_HEROES, Long.bitCount(beside));
        candidates.add(Feature.PLACED_ON_NEXT_TILE, toNext == 0);
        candidates.add(Feature.PLACED_NEAR_NEXT, toNext <= 1);
        int cells = square < 0 ? table.board.floor(tile) : Squares.mask(square);
        candidates.add(Feature.PLACED_ON_EDGE, (table.board.frontier(tile) & cells) != 0);
        boolean onToken = false;
        for (int token = 0; token < table.tokens.count(); token++) {
            onToken |= Squares.tile(table.tokens.place(token)) == tile
                    && (table.tokens.cells(token) & cells) != 0
                    && table.tokens.card(token).kind == CardKind.TOKEN;
        }
        candidates.add(Feature.PLACED_ON_TOKEN, onToken);
    }

    private int distanceFromHeroes(int tile) {
        Figures figures = situation.table.figures;
        return Math.min(MOST_TILES, situation.table.board.distance(1L << tile, figures.tilesUnder(figures.heroes())));
    }

    private void describeEdge(Candidates candidates, int tile) {
        candidates.add(Feature.EDGE_DISTANCE, distanceFromHeroes(tile) / 2f);
        if (situation.table.asker().piece < 0) {
            candidates.add(Feature.EXPLORES, 1);
            candidates.add(Feature.EXPLORES_FOR_GOAL, situation.mustExplore());
            candidates.add(Feature.EXPLORES_IN_A_FIGHT, Math.min(3, situation.monstersAround(tile)));
        }
    }

    private void describeCard(Candidates candidates, Card card) {
        CardProfiles.PowerProfile power = situation.profiles.power(card);
        float sign = situation.table.choice.question == Question.DISCARD ? -1 : 1;
        candidates.add(Feature.CARD_PRICE, sign * (card.price + card.gold) / 1000f);
        candidates.add(Feature.CARD_DAMAGE, sign * power.strength());
        candidates.add(Feature.CARD_TARGETS, sign * power.targets() / 2f);
        candidates.add(Feature.CARD_RANGE, sign * (power.range() + 1) / 2f);
        candidates.add(Feature.CARD_HEALS, sign * power.heals());
    }
}
