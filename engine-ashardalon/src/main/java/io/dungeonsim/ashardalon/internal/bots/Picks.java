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

/** Describes the small choices: a figure, a card, or a place for a monster, a token or a tile. */
final class Picks {
    // How an attack is judged when its card was not tried out, as when a monster is made to strike.
    private static final Lore.Power PLAIN_BLOW = new Lore.Power(0, false, 1, List.of(1f, 0.6f), 0.6f, 0, 0);
    private static final int MOST_TILES = 4;

    private final Scene scene;
    private final Aim aim;

    Picks(Scene scene, Aim aim) {
        this.scene = scene;
        this.aim = aim;
    }

    void describe(Options options, int code) {
        int argument = Code.argument(code);
        switch (Code.kind(code)) {
            case FIGURE -> describeFigure(options, argument);
            case TILE -> describePlace(options, argument, -1);
            case SQUARE -> describePlace(options, Squares.tile(argument), argument);
            case EDGE -> describeEdge(options, argument / Squares.SIDES);
            case CARD -> describeCard(options, scene.table.box.cards[argument]);
            case CURE -> options.add(Feature.CURES_POISON, argument == Condition.POISONED.ordinal());
            default -> {
                options.add(Feature.LEVELS_UP, code == Code.LEVEL_UP);
                options.add(Feature.ACCEPTS, code == Code.ACCEPT);
            }
        }
    }

    private @Nullable Card askingCard() {
        int piece = scene.table.asker().piece;
        return piece < 0 ? null : scene.table.pieces.card(piece);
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

    private void describeFigure(Options options, int figure) {
        Table table = scene.table;
        Card card = askingCard();
        if (Figures.isHero(figure)) {
            describeHero(options, figure);
        } else if (!Bits.has(scene.enemies, figure)) {
            options.add(Feature.HURT_HP, table.figures.hp(figure) / 4f);
        } else if (card != null && isFriendly()) {
            Lore.Power power = scene.lore.power(card);
            aim.take(table.player(table.asker()));
            aim.estimateOne(power.attacks() ? power : PLAIN_BLOW, figure);
            aim.describe(options);
        } else {
            options.add(Feature.FAVOURS_ENEMY, scene.menace(figure).threat);
            aim.describeEnemy(options, figure);
        }
    }

    private void describeHero(Options options, int hero) {
        Table table = scene.table;
        Card card = askingCard();
        if (table.choice.question == Question.GIVE_TREASURE) {
            int held = 0;
            for (int piece : table.box.deckPieces[Deck.TREASURES]) {
                held += table.pieces.holds(hero, piece) ? 1 : 0;
            }
            options.add(Feature.GIVES, 1);
            options.add(Feature.GIVES_PASSIVE, card != null && card.cost == Card.Cost.NONE);
            options.add(Feature.ITEMS_HELD, Bits.has(table.party.escaped, hero) ? 8 : held / 2f);
            options.add(Feature.HELPED_HP, table.figures.hp(hero) / 4f);
        } else if (table.choice.question == Question.MATCHING_CARD) {
            options.add(Feature.SHEDS_CARD, 1);
        } else if (isFriendly()) {
            options.add(Feature.HELPS, 1);
            options.add(Feature.HELPED_WOUNDS, scene.wounds(hero) / 4f);
            options.add(Feature.HELPED_HP, table.figures.hp(hero) / 4f);
            options.add(
                    Feature.REVIVES,
                    card != null
                            && table.figures.hp(hero) == 0
                            && scene.lore.power(card).heals() > 0);
        } else {
            options.add(Feature.HURTS, 1);
            options.add(Feature.HURT_HP, table.figures.hp(hero) / 4f);
        }
        options.add(Feature.HERO_ARMOR, (scene.armorClass(hero) - 16) / 3f);
        options.add(Feature.HERO_IS_ACTIVE, hero == table.turn.active);
        options.add(Feature.HERO_IS_NEXT, hero == table.leftOf(table.turn.active));
        options.add(Feature.HERO_AILING, Bits.has(table.party.dazed | table.party.poisoned, hero));
    }

    /** Describes a tile, or one of its squares if that is not -1. */
    private void describePlace(Options options, int tile, int square) {
        Table table = scene.table;
        Figures figures = table.figures;
        Frame asker = table.asker();
        long here = 1L << tile;
        int distance = distanceFromHeroes(tile);
        boolean landing = asker.op instanceof Place.Landing;
        if (landing && asker.subject != Place.TOKEN) {
            describeLanding(options, asker.subject, tile, square);
        } else if (landing && asker.count >= 0 && table.pieces.card(asker.count).portable) {
            options.add(Feature.PRIZE_DISTANCE, distance / 2f);
        } else if (isFriendly()) {
            options.add(Feature.AIMED_AT_ENEMIES, Long.bitCount(figures.on(scene.enemies, here)));
            options.add(Feature.AIMED_NEAR_ENEMIES, Long.bitCount(figures.on(scene.enemies, table.board.spread(here))));
            options.add(
                    Feature.AIMED_AT_SCORCH,
                    square >= 0 && (table.board.layout(tile).scorch() & Squares.mask(square)) != 0);
        } else {
            options.add(Feature.AIMED_AT_HEROES, Long.bitCount(figures.on(figures.heroes(), here)));
            options.add(Feature.PLACED_DISTANCE, distance / 2f);
        }
    }

    private void describeLanding(Options options, int figure, int tile, int square) {
        Table table = scene.table;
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
            options.add(Feature.PRIZE_DISTANCE, distance / 2f);
        } else if (card != null) {
            Lore.Menace menace = scene.lore.menace(piece, card);
            int toVillager = table.board.distance(1L << tile, figures.tilesUnder(figures.villagers));
            options.add(Feature.PLACED_NEAR_VILLAGERS, Math.max(0, 3 - toVillager));
            options.add(Feature.PLACED_VILLAIN_DISTANCE, card.kind == CardKind.VILLAIN ? distance / 2f : 0);
            int range = beside != 0 ? 0 : Math.min(Lore.FAR, distance + 1);
            long reached = figures.on(figures.standing(), table.board.within(1L << tile, distance));
            options.add(
                    Feature.PLACED_HARM,
                    menace.harm[range] * (Bits.has(menace.sweeps, range) ? Long.bitCount(reached) : 1));
            options.add(Feature.ENEMY_THREAT, menace.threat);
        }
        options.add(Feature.PLACED_DISTANCE, distance / 2f);
        options.add(Feature.PLACED_BY_ACTIVE, Bits.has(beside, table.turn.active));
        options.add(Feature.PLACED_BY_NEXT, Bits.has(beside, next));
        options.add(Feature.PLACED_BY_HEROES, Long.bitCount(beside));
        options.add(Feature.PLACED_ON_NEXT_TILE, toNext == 0);
        options.add(Feature.PLACED_NEAR_NEXT, toNext <= 1);
        int cells = square < 0 ? table.board.floor(tile) : Squares.mask(square);
        options.add(Feature.PLACED_ON_EDGE, (table.board.frontier(tile) & cells) != 0);
        boolean onToken = false;
        for (int token = 0; token < table.tokens.count(); token++) {
            onToken |= Squares.tile(table.tokens.place(token)) == tile
                    && (table.tokens.cells(token) & cells) != 0
                    && table.tokens.card(token).kind == CardKind.TOKEN;
        }
        options.add(Feature.PLACED_ON_TOKEN, onToken);
    }

    private int distanceFromHeroes(int tile) {
        Figures figures = scene.table.figures;
        return Math.min(MOST_TILES, scene.table.board.distance(1L << tile, figures.tilesUnder(figures.heroes())));
    }

    private void describeEdge(Options options, int tile) {
        options.add(Feature.EDGE_DISTANCE, distanceFromHeroes(tile) / 2f);
        if (scene.table.asker().piece < 0) {
            options.add(Feature.EXPLORES, 1);
            options.add(Feature.EXPLORES_FOR_GOAL, scene.mustExplore());
            options.add(Feature.EXPLORES_IN_A_FIGHT, Math.min(3, scene.monstersAround(tile)));
        }
    }

    private void describeCard(Options options, Card card) {
        Lore.Power power = scene.lore.power(card);
        float sign = scene.table.choice.question == Question.DISCARD ? -1 : 1;
        options.add(Feature.CARD_PRICE, sign * (card.price + card.gold) / 1000f);
        options.add(Feature.CARD_DAMAGE, sign * power.strength());
        options.add(Feature.CARD_TARGETS, sign * power.targets() / 2f);
        options.add(Feature.CARD_RANGE, sign * (power.range() + 1) / 2f);
        options.add(Feature.CARD_HEALS, sign * power.heals());
    }
}
