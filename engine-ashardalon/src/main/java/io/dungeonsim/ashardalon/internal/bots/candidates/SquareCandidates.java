package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.CellSet;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.FigureTest;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Listener;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * Picks the squares worth considering for a hero, and computes their features. It groups the allowed squares by what
 * they are next to, and keeps the square of each group that is nearest to the goal.
 */
final class SquareCandidates {
    private static final float STEPS_A_MOVE = 5;
    private static final int USUAL_MOST_TILES = 4;

    private final Situation situation;
    private final AttackEstimator estimator;
    private final GoalDistances goalDistances;
    private final CellSet allowed;
    private final int[] parts = new int[Squares.CELLS];
    private final int[] squares;
    private final int[] othersRange = new int[Figures.MAX];
    private final List<Card> attacks = new ArrayList<>();
    private final List<Listener> environment = new ArrayList<>();

    private long marked;
    private int partCount;
    private int count;
    private int hero;
    private int origin;

    /** The greatest {@link Feature#ATTACK_GAIN} described since {@link #begin}. */
    float bestAttackGain;

    SquareCandidates(Situation situation, AttackEstimator estimator) {
        this.situation = situation;
        this.estimator = estimator;
        goalDistances = new GoalDistances(situation);
        allowed = new CellSet(situation.position.rules.tileCapacity);
        squares = new int[situation.position.rules.tileCapacity * Squares.CELLS];
    }

    /** Starts on a hero with no square to go to and no attack to make. */
    void begin(int figure) {
        hero = figure;
        allowed.clear();
        count = 0;
        bestAttackGain = 0;
        attacks.clear();
    }

    void allow(int tile, int cells) {
        allowed.add(tile, cells);
    }

    /** Assumes that the hero can attack with this card after moving. */
    void allowAttack(Card card) {
        attacks.add(card);
    }

    void forgoAttacks() {
        attacks.clear();
    }

    /** Selects squares among those allowed. If the hero may stay, the caller describes that square itself. */
    void selectSquares() {
        Position position = situation.position;
        Figures figures = position.figures;
        boolean onMap = Bits.has(figures.onMap(), hero) || allowed.tiles() == 0;
        int firstTile = Bits.first(allowed.tiles());
        origin = onMap ? figures.square(hero) : Squares.of(firstTile, Bits.first(allowed.cells(firstTile)));
        int home = Squares.tile(origin);
        int allowedAtHome = allowed.cells(home);
        allow(home, Squares.mask(origin));
        goalDistances.measure(hero, origin, allowed);
        allowed.set(home, allowedAtHome);
        marked = position.tokens.marked();
        long others = figures.standing() & ~(1L << hero);
        for (long rest = situation.enemies; rest != 0; rest = Bits.rest(rest)) {
            othersRange[Bits.first(rest)] = situation.rangeToNearest(Bits.first(rest), others);
        }
        environment.clear();
        for (Listener listener : position.rules.effects.listeners[Trigger.HERO_PHASE_END.ordinal()]) {
            if (onMap
                    && position.pieces.inPlay(listener.piece())
                    && position.pieces.card(listener.piece()).kind() == CardKind.ENVIRONMENT) {
                environment.add(listener);
            }
        }
        for (long rest = allowed.tiles(); rest != 0; rest = Bits.rest(rest)) {
            selectOnTile(Bits.first(rest));
        }
    }

    int count() {
        return count;
    }

    int square(int index) {
        return squares[index];
    }

    boolean isDoorInTheWay() {
        return goalDistances.doorInTheWay;
    }

    private void selectOnTile(int tile) {
        Position position = situation.position;
        Figures figures = position.figures;
        parts[0] = allowed.cells(tile);
        partCount = allowed.cells(tile) == 0 ? 0 : 1;
        split(position.board.frontier(tile));
        long downed = figures.heroes() & ~figures.standing();
        for (long rest = situation.enemies | downed; rest != 0; rest = Bits.rest(rest)) {
            int figure = Bits.first(rest);
            split(around(tile, figures.x(figure), figures.y(figure), figures.size(figure)));
        }
        split(byTreasure(tile));
        int triggering = 0;
        for (long rest = environment.isEmpty() ? 0 : allowed.cells(tile); rest != 0; rest = Bits.rest(rest)) {
            triggering |= triggersEnvironment(Squares.of(tile, Bits.first(rest))) ? 1 << Bits.first(rest) : 0;
        }
        split(triggering);
        for (int i = 0; i < partCount; i++) {
            squares[count++] = nearestToGoal(tile, parts[i]);
        }
    }

    private void split(int by) {
        for (int i = partCount - 1; i >= 0 && by != 0; i--) {
            if ((parts[i] & by) != 0 && (parts[i] & ~by) != 0) {
                parts[partCount++] = parts[i] & by;
                parts[i] &= ~by;
            }
        }
    }

    private int around(int tile, int x, int y, int size) {
        Board board = situation.position.board;
        return Squares.block(x - 1 - board.column(tile) * 4, y - 1 - board.row(tile) * 4, size + 2);
    }

    private int byTreasure(int tile) {
        Position position = situation.position;
        int found = 0;
        for (int token = 0; token < position.tokens.count(); token++) {
            if (position.tokens.isPortable(token)) {
                int place = position.tokens.place(token);
                found |= around(tile, position.board.x(place), position.board.y(place), 1);
            }
        }
        return found;
    }

    // Of equally near squares a central one sees most and has the shortest ways.
    private int nearestToGoal(int tile, int part) {
        int best = -1;
        int least = Integer.MAX_VALUE;
        for (long rest = part; rest != 0; rest = Bits.rest(rest)) {
            int square = Squares.of(tile, Bits.first(rest));
            int cost = 2 * goalDistances.steps(square) + ((Squares.CENTRE & Squares.mask(square)) == 0 ? 1 : 0);
            best = cost < least ? square : best;
            least = Math.min(least, cost);
        }
        return best;
    }

    private boolean triggersEnvironment(int square) {
        if (environment.isEmpty() || !Bits.has(situation.position.figures.onMap(), hero)) {
            return false;
        }
        Position position = situation.position;
        Frame frame = new Frame();
        frame.self = hero;
        frame.target = hero;
        boolean triggers = false;
        position.figures.put(hero, square);
        for (Listener listener : environment) {
            frame.piece = listener.piece();
            FigureTest about = listener.about();
            triggers |=
                    (about == null || about.has(position, frame, hero)) && position.holds(listener.condition(), frame);
        }
        position.figures.put(hero, origin);
        return triggers;
    }

    /** Adds the features of standing on a square to the current candidate. */
    void describe(Candidates candidates, int square) {
        estimator.standOn(square);
        describeGoal(candidates, square);
        describeFight(candidates);
        describeCompany(candidates, square);
        long villagers = situation.position.figures.tilesUnder(situation.position.figures.villagers());
        if (villagers != 0) {
            int distance = situation.position.board.distance(1L << Squares.tile(square), villagers);
            candidates.add(Feature.VILLAGER_DISTANCE, Math.min(USUAL_MOST_TILES, distance) / 2f);
        }
        Board board = situation.position.board;
        long tile = 1L << Squares.tile(square);
        candidates.add(Feature.ON_MARKER, (marked & tile) != 0);
        candidates.add(Feature.MARKER_HARM, (marked & tile) == 0 ? 0 : situation.markerHarm(Squares.tile(square)));
        candidates.add(Feature.NEAR_MARKER, (marked & ~tile & board.spread(tile)) != 0);
        candidates.add(Feature.TRIGGERS_ENVIRONMENT, triggersEnvironment(square));
        candidates.add(Feature.ON_OPEN_TILE, (board.open() & tile) != 0);
        candidates.add(Feature.TILES_CROSSED, Squares.tile(square) != Squares.tile(origin));
        candidates.add(Feature.BY_TREASURE, (byTreasure(Squares.tile(square)) & Squares.mask(square)) != 0);
    }

    private void describeGoal(Candidates candidates, int square) {
        int steps = goalDistances.steps(square);
        float progress = Math.max(-2, Math.min(2, (goalDistances.steps(origin) - steps) / STEPS_A_MOVE));
        candidates.add(Feature.PROGRESS, progress);
        candidates.add(Feature.DESTINATION_PROGRESS, goalDistances.hasDestination ? progress : 0);
        candidates.add(Feature.GOAL_DISTANCE, Math.min(USUAL_MOST_TILES, steps / STEPS_A_MOVE) / 2);
        candidates.add(Feature.AT_DESTINATION, steps <= goalDistances.arrivalSteps);
        if (hero == situation.position.turn.active() && situation.explores(square)) {
            candidates.add(Feature.EXPLORES, 1);
            candidates.add(
                    Feature.EXPLORES_WITH_OBJECT_GOAL,
                    (situation.goalEnemies & situation.position.figures.objects()) != 0);
            candidates.add(Feature.EXPLORES_FOR_GOAL, situation.mustExplore());
            candidates.add(Feature.EXPLORES_IN_A_FIGHT, Math.min(3, situation.monstersAround(Squares.tile(square))));
        }
    }

    private void describeFight(Candidates candidates) {
        float attackGain = 0;
        float spentAttackGain = 0;
        float kill = 0;
        int target = -1;
        for (int i = 0; i < attacks.size(); i++) {
            Card card = attacks.get(i);
            CardProfiles.PowerProfile power = situation.profiles.power(card);
            // A walk adds about one tile of range.
            boolean charges = power.charges() && situation.position.choice.question() == Question.ACTION;
            estimator.estimate(
                    power, charges ? estimator.within(Math.max(1, power.range()) + 1) : estimator.inRange(power));
            if (card.kind() != CardKind.AT_WILL && attacks.size() > 1) {
                spentAttackGain = Math.max(spentAttackGain, estimator.gain);
            } else if (estimator.gain > attackGain) {
                attackGain = estimator.gain;
                kill = estimator.kill;
                target = estimator.target;
            }
        }
        bestAttackGain = Math.max(bestAttackGain, attackGain);
        candidates.add(Feature.ATTACK_GAIN, attackGain);
        candidates.add(Feature.ATTACK_KILL, kill);
        candidates.add(Feature.SPENT_ATTACK_GAIN, spentAttackGain);
        describeHarm(candidates, target, Math.min(1, kill));
    }

    private void describeHarm(Candidates candidates, int target, float kill) {
        Position position = situation.position;
        float ownNow = 0;
        float ownLater = 0;
        float othersNow = 0;
        float othersLater = 0;
        for (long rest = situation.enemies; rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            CardProfiles.MonsterProfile monster = situation.monster(enemy);
            int range = estimator.range(enemy);
            int others = othersRange[enemy];
            float survives = enemy == target ? 1 - kill : 1;
            // An enemy picks either of two equally near heroes half the time.
            float mine = range < others ? 1 : range == others ? 0.5f : 0;
            float own = survives * monster.harm[range] * (Bits.has(monster.areaRanges, range) ? 1 : mine);
            float theirs = survives * monster.harm[others] * (Bits.has(monster.areaRanges, others) ? 1 : 1 - mine);
            int now = situation.actsFor(enemy, position.turn.active()) ? 1 : 0;
            int later = Math.min(2, situation.activations(enemy) - now);
            ownNow += own * now;
            ownLater += own * later;
            othersNow += theirs * now;
            othersLater += theirs * later;
        }
        candidates.add(Feature.HARM_THIS_TURN, ownNow);
        candidates.add(Feature.HARM_LATER, ownLater);
        candidates.add(Feature.HARM_TO_OTHERS_THIS_TURN, othersNow);
        candidates.add(Feature.HARM_TO_OTHERS_LATER, othersLater);
        candidates.add(Feature.HARM_SHARE, Math.min(2, (ownNow + ownLater) / Math.max(1, position.figures.hp(hero))));
        candidates.add(Feature.ENEMIES_BESIDE, Long.bitCount(estimator.within(0)) / 2f);
        candidates.add(Feature.ENEMIES_ON_TILE, Long.bitCount(estimator.within(1)) / 2f);
        candidates.add(Feature.ENEMIES_NEAR, Long.bitCount(estimator.within(2)) / 2f);
    }

    private void describeCompany(Candidates candidates, int square) {
        Position position = situation.position;
        Figures figures = position.figures;
        long others = figures.heroes() & ~(1L << hero);
        if (others == 0) {
            return;
        }
        long tile = 1L << Squares.tile(square);
        long here = figures.on(others, tile);
        boolean searching = situation.isSearching();
        int wounds = 0;
        float distanceSum = 0;
        boolean downedBeside = false;
        for (long rest = others; rest != 0; rest = Bits.rest(rest)) {
            int other = Bits.first(rest);
            distanceSum +=
                    searching ? Math.min(2 * USUAL_MOST_TILES, position.board.distance(tile, figures.tiles(other))) : 0;
            wounds = Math.max(wounds, Bits.has(here, other) ? situation.wounds(other) : 0);
            downedBeside |= figures.hp(other) == 0 && figures.gapTo(other, square) == 1;
        }
        int distance = Math.min(USUAL_MOST_TILES, position.board.distance(tile, figures.tilesUnder(others)));
        candidates.add(Feature.COMPANIONS_ON_TILE, Long.bitCount(here));
        candidates.add(Feature.COMPANIONS_NEAR, Long.bitCount(figures.on(others, position.board.spread(tile))));
        candidates.add(Feature.COMPANION_DISTANCE, distance / 2f);
        candidates.add(Feature.DISTANCE_FROM_PARTY, distanceSum / Long.bitCount(others) / 2);
        if (position.seats() > 2) {
            int toNext = position.board.distance(tile, figures.tiles(position.leftOf(hero)));
            candidates.add(Feature.NEXT_HERO_DISTANCE, Math.min(USUAL_MOST_TILES, toNext) / 2f);
        }
        candidates.add(Feature.WOUNDS_ON_TILE, Math.min(2, wounds / 4f));
        candidates.add(Feature.DOWNED_ON_TILE, (here & ~figures.standing()) != 0);
        candidates.add(Feature.DOWNED_BESIDE, downedBeside);
    }
}
