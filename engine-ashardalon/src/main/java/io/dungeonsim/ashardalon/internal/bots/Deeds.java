package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Reach;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Walk;
import io.dungeonsim.ashardalon.internal.state.Choice;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.turn.Actions;

/** Lists and describes what a hero can do with an action, a granted attack or a walk. */
final class Deeds {
    private final Scene scene;
    private final Aim aim;
    private final Spots spots;
    private final Trial trial;

    Deeds(Scene scene, Aim aim, Trial trial) {
        this.scene = scene;
        this.aim = aim;
        this.trial = trial;
        spots = new Spots(scene, aim);
    }

    /** Lists the actions; {@code dawdling} leaves out free cards, which a designer may have made usable forever. */
    void listActions(Options options, boolean dawdling) {
        Table table = scene.table;
        Choice choice = table.choice;
        int hero = table.turn.active;
        aim.take(hero);
        spots.begin(hero);
        boolean mayMove = allowWalk(hero);
        boolean mayAttack = !table.turn.attacked && Actions.left(table) > 0;
        if (mayAttack && (Actions.left(table) > 1 || table.turn.stepsLeft > 0)) {
            allowAttacks(hero);
        }
        spots.sort();
        boolean edgeInReach = false;
        for (int i = 0; i < spots.count() && mayMove; i++) {
            edgeInReach |= scene.explores(spots.square(i));
            options.offer(Code.MOVE, Code.SQUARE.of(spots.square(i)));
            options.add(Feature.WALKS, 1);
            spots.describe(options, spots.square(i));
        }
        spots.forgoAttacks();
        options.offer(Code.END);
        options.add(Feature.STAYS, 1);
        spots.describe(options, table.figures.square(hero));
        float bestWalk = options.points(options.favourite());
        float stay = options.points(options.size() - 1);
        for (int i = 0; i < choice.size(); i++) {
            int code = choice.option(i);
            boolean free = Code.kind(code) == Code.USE && table.box.cards[Code.argument(code)].cost == Card.Cost.FREE;
            if (code != Code.MOVE && code != Code.END && !(free && dawdling)) {
                options.offer(code);
                options.add(Feature.BEST_WALK, bestWalk);
                options.add(Feature.BEST_OPENING, spots.bestOpening);
                options.add(Feature.EDGE_IN_REACH, edgeInReach);
                options.add(Feature.GIVES_UP_WALKING, !free && Actions.left(table) == 1 ? (bestWalk - stay) / 2 : 0);
                describeAction(options, hero, code);
            }
        }
    }

    private boolean allowWalk(int hero) {
        Table table = scene.table;
        boolean mayMove = false;
        for (int i = 0; i < table.choice.size(); i++) {
            mayMove |= table.choice.option(i) == Code.MOVE;
        }
        if (mayMove) {
            int steps = table.turn.stepsLeft > 0 ? table.turn.stepsLeft : Stat.speed(table, table.probe(hero), hero);
            Reach reach = Walk.reach(table, hero, steps);
            for (long rest = reach.tiles(); rest != 0; rest = Bits.rest(rest)) {
                int tile = Bits.first(rest);
                spots.allow(tile, reach.cells(tile) & ~table.figures.occupied[tile]);
            }
        }
        return mayMove;
    }

    private void allowAttacks(int hero) {
        Pieces pieces = scene.table.pieces;
        for (int piece : scene.table.box.usable) {
            if (pieces.holds(hero, piece) && !pieces.is(piece, Pieces.FLIPPED) && scene.enemies != 0) {
                Card card = pieces.card(piece);
                if (card.cost == Card.Cost.ATTACK && scene.lore.power(card).attacks()) {
                    spots.allowAttack(card);
                }
            }
        }
    }

    private void describeAction(Options options, int hero, int code) {
        switch (Code.kind(code)) {
            case USE -> describeUse(options, hero, scene.table.box.cards[Code.argument(code)]);
            case DISABLE -> {
                options.add(Feature.DISABLES, 1);
                options.add(Feature.MARKER_HARM, -scene.markerHarm(scene.table.figures.tile(hero)));
                options.add(Feature.COSTS_ATTACK, 1);
            }
            case OPEN, UNLOCK -> {
                options.add(Feature.OPENS, 1);
                options.add(Feature.OPENS_THE_WAY, spots.isBarred());
                options.add(Feature.COSTS_ATTACK, Code.kind(code) == Code.UNLOCK);
            }
            case PICK_UP -> options.add(Feature.PICKS_UP, 1);
            default -> options.add(Feature.ESCAPES, 1);
        }
    }

    private void describeUse(Options options, int hero, Card card) {
        Lore.Power power = scene.lore.power(card);
        describeCost(options, card);
        options.add(Feature.COSTS_MOVE, card.cost == Card.Cost.MOVE);
        options.add(Feature.COSTS_ATTACK, card.cost == Card.Cost.ATTACK);
        if (!power.attacks()) {
            trial.describe(options, card.action, copyInPlay(hero, card), hero, -1);
            return;
        }
        Figures figures = scene.table.figures;
        aim.standOn(figures.square(hero));
        long targets = aim.inRange(power);
        boolean toEdge = false;
        for (int i = 0; i < spots.count() && power.charges(); i++) {
            aim.standOn(spots.square(i));
            long reached = aim.inRange(power);
            targets |= reached;
            toEdge |= reached != 0 && scene.explores(spots.square(i));
        }
        aim.estimate(power, targets);
        aim.describe(options);
        int wounds = 0;
        for (long rest = figures.on(figures.heroes(), figures.tiles(hero)); rest != 0; rest = Bits.rest(rest)) {
            wounds += scene.wounds(Bits.first(rest));
            options.add(Feature.DOWNED_ON_TILE, power.heals() > 0 && figures.hp(Bits.first(rest)) == 0);
        }
        options.add(Feature.ATTACKS, 1);
        options.add(Feature.FUTILE, aim.gain == 0);
        options.add(Feature.CHARGES, power.charges());
        options.add(Feature.CHARGES_TO_EDGE, toEdge);
        options.add(Feature.GUARDS, power.guards() / 2f);
        options.add(Feature.RANGE, power.range() / 2f);
        options.add(Feature.STRENGTH, power.strength());
        options.add(Feature.HEALS, Math.min(wounds, power.heals()));
    }

    /** Adds to an option that a card is used up, if it is. */
    static void describeCost(Options options, Card card) {
        options.add(Feature.SPENDS_POWER, card.kind == CardKind.DAILY || card.kind == CardKind.UTILITY);
        options.add(Feature.SPENDS_ITEM, card.kind == CardKind.TREASURE && card.after != Card.After.STAYS);
    }

    private int copyInPlay(int hero, Card card) {
        Pieces pieces = scene.table.pieces;
        return pieces.held(card, hero) >= 0 ? pieces.held(card, hero) : pieces.find(card, Pieces.PLAY);
    }

    void listExtraAttacks(Options options) {
        Choice choice = scene.table.choice;
        aim.take(choice.figure);
        spots.begin(choice.figure);
        for (int i = 0; i < choice.size(); i++) {
            options.offer(choice.option(i));
            if (choice.option(i) != Code.SKIP) {
                describeUse(options, choice.figure, scene.table.box.cards[Code.argument(choice.option(i))]);
            }
        }
    }

    /** Lists the squares, or the tiles, that a hero may go to. */
    void listPlaces(Options options, int hero) {
        Table table = scene.table;
        Choice choice = table.choice;
        aim.take(hero);
        spots.begin(hero);
        boolean byTile = false;
        boolean mayStay = false;
        for (int i = 0; i < choice.size(); i++) {
            int code = choice.option(i);
            int place = Code.argument(code);
            if (Code.kind(code) == Code.TILE) {
                byTile = true;
                spots.allow(place, table.figures.fits(place, 1, hero));
            } else if (code == Code.SKIP) {
                mayStay = true;
            } else {
                spots.allow(Squares.tile(place), Squares.mask(place));
            }
        }
        allowComingAttack(hero);
        spots.sort();
        for (int i = 0; i < spots.count(); i++) {
            int square = spots.square(i);
            options.offer(byTile ? Code.TILE.of(Squares.tile(square)) : Code.SQUARE.of(square));
            options.add(Feature.WALKS, 1);
            spots.describe(options, square);
        }
        if (mayStay) {
            options.offer(Code.SKIP);
            options.add(Feature.STAYS, 1);
            spots.describe(options, table.figures.square(hero));
        }
    }

    private void allowComingAttack(int hero) {
        Table table = scene.table;
        int piece = table.asker().piece;
        Card card = piece < 0 ? null : table.pieces.card(piece);
        boolean ownPhase = table.turn.phase == Phase.HERO && hero == table.turn.active;
        if (card != null && table.asker().self == hero && scene.lore.power(card).attacks()) {
            if (scene.lore.power(card).charges() || table.choice.question != Question.WALK) {
                spots.allowAttack(card);
            }
        } else if (!ownPhase || (!table.turn.attacked && Actions.left(table) > 0)) {
            allowAttacks(hero);
        }
    }
}
