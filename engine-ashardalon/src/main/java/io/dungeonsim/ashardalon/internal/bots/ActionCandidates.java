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

/** Lists the candidates, with their features, for a hero's action, granted attack or walk. */
final class ActionCandidates {
    private final Situation situation;
    private final AttackEstimator estimator;
    private final SquareCandidates squares;
    private final EffectFeatures effects;

    ActionCandidates(Situation situation, AttackEstimator estimator, EffectFeatures effects) {
        this.situation = situation;
        this.estimator = estimator;
        this.effects = effects;
        squares = new SquareCandidates(situation, estimator);
    }

    /** Lists the actions. A designer's free card may be usable forever, so the caller can leave free cards out. */
    void listActions(Candidates candidates, boolean skipFreeCards) {
        Table table = situation.table;
        Choice choice = table.choice;
        int hero = table.turn.active;
        estimator.setAttacker(hero);
        squares.begin(hero);
        boolean mayMove = allowWalk(hero);
        boolean mayAttack = !table.turn.attacked && Actions.left(table) > 0;
        if (mayAttack && (Actions.left(table) > 1 || table.turn.stepsLeft > 0)) {
            allowAttacks(hero);
        }
        squares.selectSquares();
        boolean edgeInReach = false;
        for (int i = 0; i < squares.count() && mayMove; i++) {
            edgeInReach |= situation.explores(squares.square(i));
            candidates.offer(Code.MOVE, Code.SQUARE.of(squares.square(i)));
            candidates.add(Feature.WALKS, 1);
            squares.describe(candidates, squares.square(i));
        }
        squares.forgoAttacks();
        candidates.offer(Code.END);
        candidates.add(Feature.STAYS, 1);
        squares.describe(candidates, table.figures.square(hero));
        float bestWalk = candidates.points(candidates.best());
        float stay = candidates.points(candidates.size() - 1);
        for (int i = 0; i < choice.size(); i++) {
            int code = choice.option(i);
            boolean free = Code.kind(code) == Code.USE && table.box.cards[Code.argument(code)].cost == Card.Cost.FREE;
            if (code != Code.MOVE && code != Code.END && !(free && skipFreeCards)) {
                candidates.offer(code);
                candidates.add(Feature.BEST_WALK, bestWalk);
                candidates.add(Feature.BEST_ATTACK_GAIN, squares.bestAttackGain);
                candidates.add(Feature.EDGE_IN_REACH, edgeInReach);
                candidates.add(Feature.GIVES_UP_WALKING, !free && Actions.left(table) == 1 ? (bestWalk - stay) / 2 : 0);
                describeAction(candidates, hero, code);
            }
        }
    }

    private boolean allowWalk(int hero) {
        Table table = situation.table;
        boolean mayMove = false;
        for (int i = 0; i < table.choice.size(); i++) {
            mayMove |= table.choice.option(i) == Code.MOVE;
        }
        if (mayMove) {
            int steps = table.turn.stepsLeft > 0 ? table.turn.stepsLeft : Stat.speed(table, table.probe(hero), hero);
            Reach reach = Walk.reach(table, hero, steps);
            for (long rest = reach.tiles(); rest != 0; rest = Bits.rest(rest)) {
                int tile = Bits.first(rest);
                squares.allow(tile, reach.cells(tile) & ~table.figures.occupied[tile]);
            }
        }
        return mayMove;
    }

    private void allowAttacks(int hero) {
        Pieces pieces = situation.table.pieces;
        for (int piece : situation.table.box.usable) {
            if (pieces.holds(hero, piece) && !pieces.is(piece, Pieces.FLIPPED) && situation.enemies != 0) {
                Card card = pieces.card(piece);
                if (card.cost == Card.Cost.ATTACK
                        && situation.profiles.power(card).attacks()) {
                    squares.allowAttack(card);
                }
            }
        }
    }

    private void describeAction(Candidates candidates, int hero, int code) {
        switch (Code.kind(code)) {
            case USE -> describeUse(candidates, hero, situation.table.box.cards[Code.argument(code)]);
            case DISABLE -> {
                candidates.add(Feature.DISABLES, 1);
                candidates.add(Feature.MARKER_HARM, -situation.markerHarm(situation.table.figures.tile(hero)));
                candidates.add(Feature.COSTS_ATTACK, 1);
            }
            case OPEN, UNLOCK -> {
                candidates.add(Feature.OPENS, 1);
                candidates.add(Feature.OPENS_THE_WAY, squares.isDoorInTheWay());
                candidates.add(Feature.COSTS_ATTACK, Code.kind(code) == Code.UNLOCK);
            }
            case PICK_UP -> candidates.add(Feature.PICKS_UP, 1);
            default -> candidates.add(Feature.ESCAPES, 1);
        }
    }

    private void describeUse(Candidates candidates, int hero, Card card) {
        CardProfiles.PowerProfile power = situation.profiles.power(card);
        describeCost(candidates, card);
        candidates.add(Feature.COSTS_MOVE, card.cost == Card.Cost.MOVE);
        candidates.add(Feature.COSTS_ATTACK, card.cost == Card.Cost.ATTACK);
        if (!power.attacks()) {
            effects.describe(candidates, card.action, copyInPlay(hero, card), hero, -1);
            return;
        }
        Figures figures = situation.table.figures;
        estimator.standOn(figures.square(hero));
        long targets = estimator.inRange(power);
        boolean toEdge = false;
        for (int i = 0; i < squares.count() && power.charges(); i++) {
            estimator.standOn(squares.square(i));
            long reached = estimator.inRange(power);
            targets |= reached;
            toEdge |= reached != 0 && situation.explores(squares.square(i));
        }
        estimator.estimate(power, targets);
        estimator.describe(candidates);
        int wounds = 0;
        for (long rest = figures.on(figures.heroes(), figures.tiles(hero)); rest != 0; rest = Bits.rest(rest)) {
            wounds += situation.wounds(Bits.first(rest));
            candidates.add(Feature.DOWNED_ON_TILE, power.heals() > 0 && figures.hp(Bits.first(rest)) == 0);
        }
        candidates.add(Feature.ATTACKS, 1);
        candidates.add(Feature.FUTILE, estimator.gain == 0);
        candidates.add(Feature.CHARGES, power.charges());
        candidates.add(Feature.CHARGES_TO_EDGE, toEdge);
        candidates.add(Feature.ARMOR_BONUS, power.armorBonus() / 2f);
        candidates.add(Feature.RANGE, power.range() / 2f);
        candidates.add(Feature.STRENGTH, power.strength());
        candidates.add(Feature.HEALS, Math.min(wounds, power.heals()));
    }

    /** Records in the current candidate's features whether the card is used up. */
    private static void describeCost(Candidates candidates, Card card) {
        candidates.add(Feature.SPENDS_POWER, card.kind == CardKind.DAILY || card.kind == CardKind.UTILITY);
        candidates.add(Feature.SPENDS_ITEM, card.kind == CardKind.TREASURE && card.after != Card.After.STAYS);
    }

    private int copyInPlay(int hero, Card card) {
        Pieces pieces = situation.table.pieces;
        return pieces.held(card, hero) >= 0 ? pieces.held(card, hero) : pieces.find(card, Pieces.PLAY);
    }

    void listExtraAttacks(Candidates candidates) {
        Choice choice = situation.table.choice;
        estimator.setAttacker(choice.figure);
        squares.begin(choice.figure);
        for (int i = 0; i < choice.size(); i++) {
            candidates.offer(choice.option(i));
            if (choice.option(i) != Code.SKIP) {
                describeUse(candidates, choice.figure, situation.table.box.cards[Code.argument(choice.option(i))]);
            }
        }
    }

    /** Lists the squares, or the tiles, that a hero may go to. */
    void listPlaces(Candidates candidates, int hero) {
        Table table = situation.table;
        Choice choice = table.choice;
        estimator.setAttacker(hero);
        squares.begin(hero);
        boolean byTile = false;
        boolean mayStay = false;
        for (int i = 0; i < choice.size(); i++) {
            int code = choice.option(i);
            int place = Code.argument(code);
            if (Code.kind(code) == Code.TILE) {
                byTile = true;
                squares.allow(place, table.figures.fits(place, 1, hero));
            } else if (Code.kind(code) == Code.PICK_UP) {
                candidates.offer(code);
                candidates.add(Feature.PICKS_UP, 1);
            } else if (code == Code.SKIP) {
                mayStay = true;
            } else {
                squares.allow(Squares.tile(place), Squares.mask(place));
            }
        }
        allowComingAttack(hero);
        squares.selectSquares();
        for (int i = 0; i < squares.count(); i++) {
            int square = squares.square(i);
            candidates.offer(byTile ? Code.TILE.of(Squares.tile(square)) : Code.SQUARE.of(square));
            candidates.add(Feature.WALKS, 1);
            squares.describe(candidates, square);
        }
        if (mayStay) {
            candidates.offer(Code.SKIP);
            candidates.add(Feature.STAYS, 1);
            squares.describe(candidates, table.figures.square(hero));
        }
    }

    private void allowComingAttack(int hero) {
        Table table = situation.table;
        int piece = table.asker().piece;
        Card card = piece < 0 ? null : table.pieces.card(piece);
        boolean ownPhase = table.turn.phase == Phase.HERO && hero == table.turn.active;
        if (card != null
                && table.asker().self == hero
                && situation.profiles.power(card).attacks()) {
            if (situation.profiles.power(card).charges() || table.choice.question != Question.WALK) {
                squares.allowAttack(card);
            }
        } else if (!ownPhase || (!table.turn.attacked && Actions.left(table) > 0)) {
            allowAttacks(hero);
        }
    }
}
