package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.internal.adventure.Objective;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.Reach;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tokens;
import java.util.Arrays;
import java.util.List;

/** How many steps each square that a hero can reach is from what the hero should go for. */
final class Compass {
    private static final int LOST = 99;

    /** What the hero heads for, in the order tried. */
    private enum Heading {
        GOAL,
        DOOR,
        MONSTER,
        EDGE
    }

    private static final List<Heading> HEADINGS = List.of(Heading.values());

    private final Scene scene;
    private final char[] goals;
    private final char[] unmeasured;
    private final byte[] steps;
    private long goalTiles;

    /** Whether the hero heads for one thing in particular, and not just for any fight or edge. */
    boolean errand;

    /** The steps from which the errand can be done: 0 for an exit, 1 for a door or an object, and -1 for a fight. */
    int arrival;

    /** Whether a door is in the way. */
    boolean barred;

    Compass(Scene scene) {
        this.scene = scene;
        int capacity = scene.table.box.tileCapacity;
        goals = new char[capacity];
        unmeasured = new char[capacity];
        steps = new byte[capacity * Squares.CELLS];
    }

    /** Measures some cells of some tiles, which must include a square that the hero stands on or may. */
    void measure(int hero, int origin, long tiles, char[] cells) {
        for (int i = 0; i < HEADINGS.size(); i++) {
            Heading heading = HEADINGS.get(i);
            goalTiles = 0;
            errand = false;
            arrival = -1;
            barred = false;
            switch (heading) {
                case GOAL -> aimAtGoal(hero);
                case DOOR -> aimAtDoors(scene.table.board.shut());
                case MONSTER -> aimAt(scene.enemies);
                case EDGE -> aimAtEdges();
            }
            flood(tiles, cells);
            if (steps[origin] != LOST) {
                return;
            }
        }
    }

    int steps(int square) {
        return steps[square];
    }

    private void aimAtGoal(int hero) {
        Objective objective = scene.objective;
        Table table = scene.table;
        if (objective == null) {
            return;
        }
        if (Bits.has(objective.leavers(), hero) && objective.reach() != 0) {
            for (long rest = objective.reach(); rest != 0; rest = Bits.rest(rest)) {
                aim(Bits.first(rest), table.board.layout(Bits.first(rest)).exit());
            }
            errand = true;
            arrival = 0;
        } else if (objective.leavers() == 0 && objective.reach() != 0) {
            aimAtDoors(objective.reach());
        } else if (objective.fetch() && aimAtTokens()) {
            errand = true;
            arrival = 1;
        } else {
            aimAt(objective.defeat());
            errand = scene.quarry != 0;
            if (objective.explore()) {
                aimAtEdges();
            }
        }
    }

    private boolean aimAtTokens() {
        Tokens tokens = scene.table.tokens;
        for (int token = 0; token < tokens.count(); token++) {
            if (tokens.isPortable(token)) {
                aim(Squares.tile(tokens.place(token)), Squares.mask(tokens.place(token)));
            }
        }
        return goalTiles != 0;
    }

    private void aimAtDoors(long tiles) {
        for (long rest = tiles; rest != 0; rest = Bits.rest(rest)) {
            aim(Bits.first(rest), scene.table.board.door(Bits.first(rest)));
        }
        errand = true;
        barred = true;
        arrival = 1;
    }

    private void aimAt(long enemies) {
        Figures figures = scene.table.figures;
        for (long rest = enemies & figures.onMap; rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            int tile = figures.tile(enemy);
            aim(tile, figures.base(enemy, tile) & scene.table.board.floor(tile));
        }
    }

    private void aimAtEdges() {
        Board board = scene.table.board;
        for (long rest = scene.canExplore() ? board.open() : 0; rest != 0; rest = Bits.rest(rest)) {
            aim(Bits.first(rest), board.frontier(Bits.first(rest)));
        }
    }

    private void aim(int tile, int cells) {
        if (cells != 0) {
            goals[tile] = (char) (cells | (Bits.has(goalTiles, tile) ? goals[tile] : 0));
            goalTiles |= 1L << tile;
        }
    }

    private void flood(long tiles, char[] cells) {
        Table table = scene.table;
        Reach reach = table.reach.clear();
        for (long rest = goalTiles; rest != 0; rest = Bits.rest(rest)) {
            reach.from(Bits.first(rest), goals[Bits.first(rest)]);
        }
        for (long rest = tiles; rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            unmeasured[tile] = cells[tile];
            Arrays.fill(steps, Squares.of(tile, 0), Squares.of(tile + 1, 0), (byte) LOST);
        }
        long waiting = tiles;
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
        } while (waiting != 0 && ++step < LOST && reach.step(table.settings.diagonalAcrossTiles(), null));
    }
}
