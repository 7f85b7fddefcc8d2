package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.bots.candidates.Situation;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.goals.GoalKinds;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Goal;
import io.dungeonsim.ashardalon.internal.state.Objective;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.List;

/** Encodes the goal, and how far each hero is from it and from an unexplored edge. */
final class GoalInputs {
    private static final int MOST_STEPS = 20;
    private static final int MOST_GOAL_STEPS = 50;
    private static final int MOST_TILES = 6;
    private static final int MOST_DEPTH = 24;
    private static final int MOST_HP = 30;

    /** The chance that the next tile is a landmark: one that the adventure put at a known depth. */
    float landmarkNext;

    /** The mean distance in tiles from the active hero to the others. */
    float spread;

    /** The steps that the active hero needs to reach an unexplored edge. */
    int activeToEdge;

    private final Situation situation;
    private final StepMaps maps;

    GoalInputs(Situation situation) {
        this.situation = situation;
        maps = new StepMaps(situation.position.rules);
    }

    /**
     * Adds the inputs.
     *
     * @param speeds each hero's speed
     * @param actions the actions that the active hero has left
     */
    void encode(InputValues values, Objective objective, int[] speeds, int actions) {
        maps.open(situation.position.board);
        encodeSpread(values);
        encodeEdges(values, speeds);
        landmarkNext = 0;
        if (objective.goal() instanceof GoalKinds.Kills kills) {
            int left = Math.min(MOST_DEPTH, kills.count() - situation.position.party.kills());
            values.add(Input.HUNTING, 1);
            values.add(Input.KILLS_LEFT, left / 6f);
            values.add(Input.ROOT_OF_KILLS_LEFT, (float) Math.sqrt(left) / 2);
            values.add(Input.LAST_KILL, left == 1);
            values.add(Input.ENOUGH_MONSTERS, !objective.explore());
        } else if (objective.explore()) {
            Goal goal = objective.goal();
            values.add(Input.SEARCHING, 1);
            values.add(Input.SEARCH_FOR_CHAMBER, goal instanceof GoalKinds.Chamber);
            values.add(Input.SEARCH_FOR_FIGURE, goal instanceof GoalKinds.DefeatFigure);
            encodeLandmarks(values);
        } else {
            encodeFoundGoal(values, objective);
            if (!objective.fetch() && objective.reach() == 0 && hasGoalAfter(objective)) {
                encodeLandmarks(values);
            }
        }
        encodeLaterGoals(values, objective);
        encodeDestination(values, objective, speeds, actions);
    }

    private void encodeSpread(InputValues values) {
        Position position = situation.position;
        Figures figures = position.figures;
        int active = position.turn.active();
        long others = figures.heroes() & ~(1L << active);
        spread = 0;
        if (others == 0 || !Bits.has(figures.onMap(), active)) {
            return;
        }
        float share = 1f / Long.bitCount(others);
        for (long rest = others; rest != 0; rest = Bits.rest(rest)) {
            int other = Bits.first(rest);
            int tiles = Math.min(MOST_TILES, position.board.distance(figures.tiles(active), figures.tiles(other)));
            spread += share * tiles;
            values.add(Input.TOGETHER, tiles == 0 ? share : 0);
            values.add(Input.FAR_APART, tiles > 1 ? share : 0);
            values.add(Input.BESIDE_FRIEND, figures.gap(active, other) == 1 ? share / 2 : 0);
        }
        values.add(Input.SPREAD, spread / 2);
    }

    private void encodeEdges(InputValues values, int[] speeds) {
        Position position = situation.position;
        Board board = position.board;
        for (long rest = situation.canExplore() ? board.open() : 0; rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            maps.addTarget(tile, position.settings.exploreFromTile() ? board.floor(tile) : board.frontier(tile));
        }
        byte[] toEdge = maps.toTargets(position);
        int nearest = MOST_STEPS;
        activeToEdge = StepMaps.UNREACHABLE;
        for (long rest = position.figures.heroes(); rest != 0; rest = Bits.rest(rest)) {
            int hero = Bits.first(rest);
            int steps = toEdge[position.figures.square(hero)];
            activeToEdge = hero == position.turn.active() ? steps : activeToEdge;
            nearest = Math.min(nearest, steps);
            values.add(HeroInput.STEPS_TO_EDGE, hero, Math.min(MOST_STEPS, steps) / 8f);
            values.add(HeroInput.ON_EDGE, hero, steps == 0 ? 0.5f : 0);
            values.add(HeroInput.EDGE_IN_ONE_MOVE, hero, steps > speeds[hero] ? -0.5f : 0);
            values.add(HeroInput.EDGE_IN_TWO_MOVES, hero, steps > 2 * speeds[hero] ? -0.5f : 0);
        }
        values.add(Input.NEAREST_TO_EDGE, nearest / 6f);
        values.add(Input.OPEN_TILES, Math.min(4, Long.bitCount(board.open())) / 2f - 2);
    }

    private void encodeLandmarks(InputValues values) {
        Deck tiles = situation.position.pieces.deck(Decks.TILES);
        float first = MOST_DEPTH;
        float last = 0;
        int landmarks = 0;
        for (int pin = 0; pin < tiles.pins(); pin++) {
            long depths = tiles.depthsOfPin(pin);
            if (depths != 0) {
                float mean = Math.min(MOST_DEPTH, Bits.first(depths) + (Long.bitCount(depths) + 1) / 2f);
                first = Math.min(first, mean);
                last = Math.max(last, mean);
                landmarkNext += (float) (depths & 1) / Long.bitCount(depths);
                landmarks++;
            }
        }
        if (landmarks == 0) {
            values.add(Input.SEARCH_WITHOUT_LANDMARK, situation.mustExplore());
            return;
        }
        values.add(Input.TILES_TO_LANDMARK, first / 5);
        values.add(Input.ROOT_OF_TILES_TO_LANDMARK, (float) Math.sqrt(first) / 2);
        values.add(Input.TILES_TO_LAST_LANDMARK, (last - first) / 5);
        values.add(Input.LANDMARKS, landmarks - 1);
        values.add(Input.LANDMARK_NEXT, landmarkNext);
        values.add(Input.SPREAD_BEFORE_LANDMARK, spread / first);
    }

    private void encodeFoundGoal(InputValues values, Objective objective) {
        Position position = situation.position;
        Figures figures = position.figures;
        long enemies = situation.goalEnemies;
        if (objective.goal() instanceof GoalKinds.Gold gold) {
            values.add(Input.GOAL_LEFT, 2 - 2 * (float) gold.share(position, position.probe(position.turn.active())));
        } else if (enemies != 0) {
            int hp = 0;
            for (long rest = enemies; rest != 0; rest = Bits.rest(rest)) {
                hp += figures.hp(Bits.first(rest)) + position.rules.secondSideHp(figures.card(Bits.first(rest)));
            }
            values.add(Input.FIGHTING_FOR_GOAL, 1);
            values.add(Input.GOAL_ENEMIES, Long.bitCount(enemies) / 3f);
            values.add(Input.GOAL_ENEMY_HP, Math.min(MOST_HP, hp) / 6f);
            values.add(Input.ROOT_OF_GOAL_ENEMY_HP, (float) Math.sqrt(Math.min(MOST_HP, hp)) / 2);
            encodeObjectGoal(values, enemies & figures.objects(), Math.min(MOST_HP, hp));
        }
        values.add(Input.FETCHING, objective.fetch());
        values.add(Input.LEAVERS, Long.bitCount(objective.leavers()) / 2f);
        values.add(Input.ESCAPED, Long.bitCount(position.party.escaped()) * 2f / position.seats());
    }

    // Tokens on an object usually count down the time.
    private void encodeObjectGoal(InputValues values, long objects, int hp) {
        if (objects == 0) {
            return;
        }
        Position position = situation.position;
        long tiles = position.figures.tilesUnder(objects);
        int tokens = 0;
        for (int token = 0; token < position.tokens.count(); token++) {
            Card card = position.tokens.card(token);
            int place = position.tokens.place(token);
            boolean inert = card.kind() == CardKind.TOKEN
                    && !situation.profiles.traits().listens(card)
                    && card.use().cost() == Card.Cost.NONE;
            tokens += inert && place >= 0 && !card.token().portable() && Bits.has(tiles, Squares.tile(place)) ? 1 : 0;
        }
        values.add(Input.OBJECT_GOAL, 1);
        values.add(Input.TOKENS_ON_GOAL, Math.min(8, tokens) / 3f);
        values.add(Input.TIME_SHORT, tokens == 0 ? 0 : hp / (1f + tokens));
    }

    /** Returns whether the goal at hand is not the last, or is only a step that the strategy has set itself. */
    private boolean hasGoalAfter(Objective objective) {
        List<Goal> goals = Goals.all(situation.position);
        return !goals.isEmpty() && !goals.get(goals.size() - 1).equals(objective.goal());
    }

    private void encodeLaterGoals(InputValues values, Objective objective) {
        List<Goal> goals = Goals.all(situation.position);
        boolean later = true;
        for (int i = goals.size() - 1; i >= 0 && later; i--) {
            Goal goal = goals.get(i);
            later = !goal.equals(objective.goal());
            values.add(Input.GOALS_LEFT, later);
            if (goal instanceof GoalKinds.Escape escape) {
                boolean everyone = escape.everyone() && situation.position.seats() > 1;
                values.add(Input.ESCAPE_AHEAD, 1);
                values.add(Input.ALL_MUST_ESCAPE, everyone);
                values.add(Input.SPREAD_BEFORE_ALL_ESCAPE, everyone ? spread / 2 : 0);
            }
        }
    }

    private void encodeDestination(InputValues values, Objective objective, int[] speeds, int actions) {
        Position position = situation.position;
        int arrival = addDestination(values, objective);
        if (arrival < 0) {
            return;
        }
        byte[] toGoal = maps.toTargets(position);
        long seekers =
                position.figures.heroes() & (objective.leavers() != 0 && arrival == 0 ? objective.leavers() : -1L);
        int nearest = MOST_GOAL_STEPS;
        int farthest = 0;
        for (long rest = seekers; rest != 0; rest = Bits.rest(rest)) {
            int hero = Bits.first(rest);
            int steps = Math.max(0, Math.min(MOST_GOAL_STEPS, toGoal[position.figures.square(hero)]) - arrival);
            nearest = Math.min(nearest, steps);
            farthest = Math.max(farthest, steps);
            values.add(HeroInput.STEPS_TO_GOAL, hero, steps / 15f);
            values.add(HeroInput.GOAL_IN_ONE_MOVE, hero, steps <= speeds[hero] ? 0.5f : 0);
            if (hero == position.turn.active() && actions > 0) {
                values.add(Input.GOAL_IN_REACH_NOW, steps <= actions * speeds[hero]);
                values.add(Input.AT_GOAL_NOW, steps == 0);
            }
        }
        values.add(Input.NEAREST_TO_GOAL, seekers == 0 ? 0 : nearest / 10f);
        values.add(
                Input.FARTHEST_FROM_GOAL,
                objective.leavers() != 0 && isEveryone(objective.goal()) ? farthest / 10f : 0);
    }

    private static boolean isEveryone(Goal goal) {
        return goal instanceof GoalKinds.Escape escape && escape.everyone();
    }

    /** Sets the targets of the next map, and returns the steps at which a hero has arrived, or -1 if there are none. */
    private int addDestination(InputValues values, Objective objective) {
        Position position = situation.position;
        Board board = position.board;
        if (objective.leavers() != 0 && objective.reach() != 0) {
            for (long rest = objective.reach(); rest != 0; rest = Bits.rest(rest)) {
                maps.addTarget(Bits.first(rest), board.layout(Bits.first(rest)).exit());
            }
            return 0;
        }
        boolean walledIn = situation.mustExplore() && board.open() == 0;
        long doors = walledIn ? board.shut() : objective.reach();
        for (long rest = doors; rest != 0; rest = Bits.rest(rest)) {
            maps.addTarget(Bits.first(rest), board.door(Bits.first(rest)));
            values.add(Input.DOOR_LOCKED, board.lock(Bits.first(rest)) > 0);
        }
        values.add(Input.DOOR_GOAL, doors != 0 && !walledIn);
        boolean any = doors != 0;
        for (int token = 0; token < position.tokens.count() && objective.fetch(); token++) {
            if (position.tokens.isPortable(token)) {
                maps.addTarget(Squares.tile(position.tokens.place(token)), Squares.mask(position.tokens.place(token)));
                values.add(Input.THINGS_TO_FETCH, 1 / 3f);
                any = true;
            }
        }
        for (long rest = any ? 0 : situation.goalEnemies & position.figures.onMap();
                rest != 0;
                rest = Bits.rest(rest)) {
            int tile = position.figures.tile(Bits.first(rest));
            maps.addTarget(tile, position.figures.base(Bits.first(rest), tile) & board.floor(tile));
            any = true;
        }
        return any ? 1 : -1;
    }
}
