package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.FloodFill;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Walk;
import io.dungeonsim.ashardalon.internal.state.Choice;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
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
        Position position = situation.position;
        Choice choice = position.choice;
        int hero = position.turn.active();
        estimator.setAttacker(hero);
        squares.begin(hero);
        boolean mayMove = allowWalk(hero);
        boolean mayAttack = !position.turn.attacked() && Actions.left(position) > 0;
        if (mayAttack && (Actions.left(position) > 1 || position.turn.stepsLeft() > 0)) {
            allowAttacks(hero);
        }
        squares.selectSquares();
        boolean edgeInReach = false;
        for (int i = 0; i < squares.count() && mayMove; i++) {
            edgeInReach |= situation.explores(squares.square(i));
            candidates.offer(MoveCode.MOVE, MoveCode.SQUARE.of(squares.square(i)));
            candidates.add(Feature.WALKS, 1);
            squares.describe(candidates, squares.square(i));
        }
        squares.forgoAttacks();
        candidates.offer(MoveCode.END);
        candidates.add(Feature.STAYS, 1);
        squares.describe(candidates, position.figures.square(hero));
        float bestWalk = candidates.points(candidates.best());
        float stay = candidates.points(candidates.size() - 1);
        for (int i = 0; i < choice.size(); i++) {
            int code = choice.option(i);
            boolean free = MoveCode.kind(code) == MoveCode.USE
                    && position.rules.cards[MoveCode.argument(code)].use().cost() == Card.Cost.FREE;
            if (code != MoveCode.MOVE && code != MoveCode.END && !(free && skipFreeCards)) {
                candidates.offer(code);
                candidates.add(Feature.BEST_WALK, bestWalk);
                candidates.add(Feature.BEST_ATTACK_GAIN, squares.bestAttackGain);
                candidates.add(Feature.EDGE_IN_REACH, edgeInReach);
                candidates.add(
                        Feature.GIVES_UP_WALKING, !free && Actions.left(position) == 1 ? (bestWalk - stay) / 2 : 0);
                describeAction(candidates, hero, code);
            }
        }
    }

    private boolean allowWalk(int hero) {
        Position position = situation.position;
        boolean mayMove = false;
        for (int i = 0; i < position.choice.size(); i++) {
            mayMove |= position.choice.option(i) == MoveCode.MOVE;
        }
        if (mayMove) {
            int steps = position.turn.stepsLeft() > 0
                    ? position.turn.stepsLeft()
                    : Stat.speed(position, position.probe(hero), hero);
            FloodFill reach = Walk.reach(position, hero, steps);
            for (long rest = reach.tiles(); rest != 0; rest = Bits.rest(rest)) {
                int tile = Bits.first(rest);
                squares.allow(tile, reach.cells(tile) & ~position.figures.occupied(tile));
            }
        }
        return mayMove;
    }

    private void allowAttacks(int hero) {
        Pieces pieces = situation.position.pieces;
        for (int piece : situation.position.rules.usable) {
            if (pieces.holds(hero, piece) && !pieces.is(piece, Pieces.FLIPPED) && situation.enemies != 0) {
                Card card = pieces.card(piece);
                if (card.use().cost() == Card.Cost.ATTACK
                        && situation.profiles.power(card).attacks()) {
                    squares.allowAttack(card);
                }
            }
        }
    }

    private void describeAction(Candidates candidates, int hero, int code) {
        switch (MoveCode.kind(code)) {
            case USE -> describeUse(candidates, hero, situation.position.rules.cards[MoveCode.argument(code)]);
            case DISABLE -> {
                candidates.add(Feature.DISABLES, 1);
                candidates.add(Feature.MARKER_HARM, -situation.markerHarm(situation.position.figures.tile(hero)));
                candidates.add(Feature.COSTS_ATTACK, 1);
            }
            case OPEN, UNLOCK -> {
                candidates.add(Feature.OPENS, 1);
                candidates.add(Feature.OPENS_THE_WAY, squares.isDoorInTheWay());
                candidates.add(Feature.COSTS_ATTACK, MoveCode.kind(code) == MoveCode.UNLOCK);
            }
            case PICK_UP -> candidates.add(Feature.PICKS_UP, 1);
            default -> candidates.add(Feature.ESCAPES, 1);
        }
    }

    private void describeUse(Candidates candidates, int hero, Card card) {
        CardProfiles.PowerProfile power = situation.profiles.power(card);
        describeCost(candidates, card);
        candidates.add(Feature.COSTS_MOVE, card.use().cost() == Card.Cost.MOVE);
        candidates.add(Feature.COSTS_ATTACK, card.use().cost() == Card.Cost.ATTACK);
        if (!power.attacks()) {
            effects.describe(candidates, situation.position.abilities(card).action(), copyInPlay(hero, card), hero, -1);
            return;
        }
        Figures figures = situation.position.figures;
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
        candidates.add(Feature.SPENDS_POWER, card.kind() == CardKind.DAILY || card.kind() == CardKind.UTILITY);
        candidates.add(
                Feature.SPENDS_ITEM,
                card.kind() == CardKind.TREASURE && card.use().after() != Card.After.STAYS);
    }

    private int copyInPlay(int hero, Card card) {
        Pieces pieces = situation.position.pieces;
        return pieces.held(card, hero) >= 0 ? pieces.held(card, hero) : pieces.find(card, Pieces.PLAY);
    }

    void listExtraAttacks(Candidates candidates) {
        Choice choice = situation.position.choice;
        estimator.setAttacker(choice.figure());
        squares.begin(choice.figure());
        for (int i = 0; i < choice.size(); i++) {
            candidates.offer(choice.option(i));
            if (choice.option(i) != MoveCode.SKIP) {
                describeUse(
                        candidates,
                        choice.figure(),
                        situation.position.rules.cards[MoveCode.argument(choice.option(i))]);
            }
        }
    }

    /** Lists the squares, or the tiles, that a hero may go to. */
    void listPlaces(Candidates candidates, int hero) {
        Position position = situation.position;
        Choice choice = position.choice;
        estimator.setAttacker(hero);
        squares.begin(hero);
        boolean byTile = false;
        boolean mayStay = false;
        for (int i = 0; i < choice.size(); i++) {
            int code = choice.option(i);
            int place = MoveCode.argument(code);
            if (MoveCode.kind(code) == MoveCode.TILE) {
                byTile = true;
                squares.allow(place, position.figures.fits(place, 1, hero));
            } else if (MoveCode.kind(code) == MoveCode.PICK_UP) {
                candidates.offer(code);
                candidates.add(Feature.PICKS_UP, 1);
            } else if (code == MoveCode.SKIP) {
                mayStay = true;
            } else {
                squares.allow(Squares.tile(place), Squares.mask(place));
            }
        }
        allowComingAttack(hero);
        squares.selectSquares();
        for (int i = 0; i < squares.count(); i++) {
            int square = squares.square(i);
            candidates.offer(byTile ? MoveCode.TILE.of(Squares.tile(square)) : MoveCode.SQUARE.of(square));
            candidates.add(Feature.WALKS, 1);
            squares.describe(candidates, square);
        }
        if (mayStay) {
            candidates.offer(MoveCode.SKIP);
            candidates.add(Feature.STAYS, 1);
            squares.describe(candidates, position.figures.square(hero));
        }
    }

    private void allowComingAttack(int hero) {
        Position position = situation.position;
        int piece = position.asker().piece;
        Card card = piece < 0 ? null : position.pieces.card(piece);
        boolean ownPhase = position.turn.phase() == Phase.HERO && hero == position.turn.active();
        if (card != null
                && position.asker().self == hero
                && situation.profiles.power(card).attacks()) {
            if (situation.profiles.power(card).charges() || position.choice.question() != Question.WALK) {
                squares.allowAttack(card);
            }
        } else if (!ownPhase || (!position.turn.attacked() && Actions.left(position) > 0)) {
            allowAttacks(hero);
        }
    }
}
