package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.CellSet;
import io.dungeonsim.ashardalon.internal.board.FloodFill;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Objective;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Tokens;
import java.util.Arrays;
import java.util.List;

/** The number of steps from each square that a hero can reach to the hero's goal, found by flood fill. */
final class GoalDistances {
    private static final int UNREACHABLE = 99;

    /** What the hero heads for, in the order tried. */
    private enum Heading {
        GOAL,
        DOOR,
        MONSTER,
        EDGE
    }

    private static final List<Heading> HEADINGS = List.of(Heading.values());

    private final Situation situation;
    private final CellSet goals;
    private final char[] unmeasured;
    private final byte[] steps;

    /** Whether the hero heads for one thing in particular, and not just for any fight or edge. */
    boolean hasDestination;

    /** The distance at which the hero has arrived: 0 for an exit, 1 for a door or object, -1 for a fight. */
    int arrivalSteps;

    boolean doorInTheWay;

    GoalDistances(Situation situation) {
        this.situation = situation;
        int capacity = situation.position.rules.tileCapacity;
        goals = new CellSet(capacity);
        unmeasured = new char[capacity];
        steps = new byte[capacity * Squares.CELLS];
    }

    /** Measures some squares. They must include the origin, where the hero starts. */
    void measure(int hero, int origin, CellSet squares) {
        for (int i = 0; i < HEADINGS.size(); i++) {
            Heading heading = HEADINGS.get(i);
            goals.clear();
            hasDestination = false;
            arrivalSteps = -1;
            doorInTheWay = false;
            switch (heading) {
                case GOAL -> addObjective(hero);
                case DOOR -> addDoors(situation.position.board.shut());
                case MONSTER -> addEnemies(situation.enemies);
                case EDGE -> addEdges();
            }
            flood(squares);
            if (steps[origin] != UNREACHABLE) {
                return;
            }
        }
    }

    int steps(int square) {
        return steps[square];
    }

    private void addObjective(int hero) {
        Objective objective = situation.objective;
        Position position = situation.position;
        if (objective == null) {
            return;
        }
        if (Bits.has(objective.leavers(), hero) && objective.reach() != 0) {
            for (long rest = objective.reach(); rest != 0; rest = Bits.rest(rest)) {
                goals.add(
                        Bits.first(rest),
                        position.board.layout(Bits.first(rest)).exit());
            }
            hasDestination = true;
            arrivalSteps = 0;
        } else if (objective.leavers() == 0 && objective.reach() != 0) {
            addDoors(objective.reach());
        } else if (objective.fetch() && addTokens()) {
            hasDestination = true;
            arrivalSteps = 1;
        } else {
            addEnemies(objective.defeat());
            hasDestination = situation.goalEnemies != 0;
            if (objective.explore()) {
                addEdges();
            }
        }
    }

    private boolean addTokens() {
        Tokens tokens = situation.position.tokens;
        for (int token = 0; token < tokens.count(); token++) {
            if (tokens.isPortable(token)) {
                goals.add(Squares.tile(tokens.place(token)), Squares.mask(tokens.place(token)));
            }
        }
        return goals.tiles() != 0;
    }

    private void addDoors(long tiles) {
        for (long rest = tiles; rest != 0; rest = Bits.rest(rest)) {
            goals.add(Bits.first(rest), situation.position.board.door(Bits.first(rest)));
        }
        hasDestination = true;
        doorInTheWay = true;
        arrivalSteps = 1;
    }

    private void addEnemies(long enemies) {
        Figures figures = situation.position.figures;
        for (long rest = enemies & figures.onMap(); rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            int tile = figures.tile(enemy);
            goals.add(tile, figures.base(enemy, tile) & situation.position.board.floor(tile));
        }
    }

    private void addEdges() {
        Board board = situation.position.board;
        for (long rest = situation.canExplore() ? board.open() : 0; rest != 0; rest = Bits.rest(rest)) {
            goals.add(Bits.first(rest), board.frontier(Bits.first(rest)));
        }
    }

    private void flood(CellSet squares) {
        Position position = situation.position;
        FloodFill reach = position.reach.clear().from(goals);
        for (long rest = squares.tiles(); rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            unmeasured[tile] = (char) squares.cells(tile);
            Arrays.fill(steps, Squares.of(tile, 0), Squares.of(tile + 1, 0), (byte) UNREACHABLE);
        }
        long waiting = squares.tiles();
        int step = 0;
        do {
            for (long rest = waiting & reach.tiles(); rest != 0; rest = Bits.rest(rest)) {
                int tile = Bits.first(rest);
                for (long found = unmeasured[tile] & reach.cells(tile); found != 0; found = Bits.rest(found)) {
                    steps[Squares.of(tile, Bits.first(found))] = (byte) step;
                }
                unmeasured[tile] &= (char) ~reach.cells(tile);
                waiting &= unmeasured[tile] == 0 ? ~(1L << tile) : -1L;
            }
        } while (waiting != 0 && ++step < UNREACHABLE && reach.step(position.settings.diagonalAcrossTiles(), null));
    }
}
