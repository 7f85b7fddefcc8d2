package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Layout;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/** The effects that move the frame's subject without walking. */
public final class Moves {
    /** Takes a hero off the map until something puts the hero back. */
    public static final Op VANISH = (table, frame) -> {
        if (Figures.isHero(frame.subject) && Bits.has(table.figures.onMap, frame.subject)) {
            table.figures.lift(frame.subject);
            table.journal.removed(frame.subject);
        }
        return Op.DONE;
    };

    private static final int LAND = 1;

    private Moves() {}

    /** Sets a figure on a square, and lets the cards answer its arrival. */
    public static void arrive(Table table, Frame frame, int figure, int square) {
        boolean wasOnMap = Bits.has(table.figures.onMap, figure);
        int from = table.figures.square(figure);
        if (!wasOnMap || from != square) {
            setDown(table, figure, square);
            announce(table, frame, figure, !wasOnMap || Squares.tile(from) != Squares.tile(square));
        }
    }

    static void setDown(Table table, int figure, int square) {
        Figures figures = table.figures;
        boolean wasOnMap = Bits.has(figures.onMap, figure);
        int x = figures.x(figure);
        int y = figures.y(figure);
        figures.put(figure, square);
        if (wasOnMap) {
            table.journal.moved(figure, x, y);
            table.turn.moved |= figure == table.turn.active && table.turn.phase == Phase.HERO;
        } else {
            table.journal.appeared(figure);
        }
    }

    private static void announce(Table table, Frame frame, int figure, boolean newTile) {
        if (Bits.has(table.figures.monsters, figure)) {
            Trigger.MONSTER_PLACED.fire(table, frame, figure, -1);
        } else if (Figures.isHero(figure) && newTile) {
            enter(table, frame, figure, table.figures.tile(figure));
        }
    }

    static void enter(Table table, Frame frame, int hero, int tile) {
        int there = frame.tile;
        frame.tile = tile;
        Trigger.TILE_ENTERED.fire(table, frame, hero, -1);
        frame.tile = there;
    }

    private static boolean canMove(Table table, Frame frame, int figure) {
        long movable = table.figures.living() & ~table.figures.objects & ~table.party.escaped;
        return Bits.has(movable, figure) && !Stat.isHeld(table, frame, figure);
    }

    private static boolean canStep(Table table, Frame frame, int figure) {
        return Bits.has(table.figures.onMap, figure) && canMove(table, frame, figure);
    }

    private static int land(Table table, Frame frame) {
        if (frame.chosen() >= 0) {
            arrive(table, frame, frame.subject, frame.chosen());
        }
        return Op.DONE;
    }

    private static int landOn(Table table, Frame frame, long tiles) {
        Place.Landing.SCORCH.find(table, frame, tiles, frame.subject, table.figures.size(frame.subject));
        return LAND;
    }

    /** Puts the subject somewhere directly. */
    public record Put(Place to) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == LAND || !canMove(table, frame, frame.subject)) {
                return land(table, frame);
            }
            to.find(table, frame, frame.subject, table.figures.size(frame.subject));
            return LAND;
        }
    }

    /** Moves the subject by whole tiles towards a figure or a tile. On a figure's own tile it steps beside it. */
    public record Step(Selector toward, int tiles) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == LAND || !canStep(table, frame, frame.subject)) {
                return land(table, frame);
            }
            Figures figures = table.figures;
            long goals = toward.best(table, frame);
            long goalTiles = toward.isTiles() ? goals : figures.tilesUnder(goals);
            long at = figures.tiles(frame.subject);
            if ((at & goalTiles) != 0 && !toward.isTiles()) {
                Place.Landing.BESIDE.find(
                        table, frame, figures.on(goals, at), frame.subject, figures.size(frame.subject));
                return LAND;
            }
            for (int i = 0; i < tiles; i++) {
                at = table.board.toward(at, goalTiles);
            }
            return landOn(table, frame, at);
        }
    }

    /** Moves the subject by whole tiles away from {@code self}, as far as there are tiles. */
    public record Push(int tiles) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == LAND || !canStep(table, frame, frame.subject)) {
                return land(table, frame);
            }
            long threat = table.figures.tiles(frame.self);
            long at = 0;
            long next = table.board.away(table.figures.tiles(frame.subject), threat);
            for (int i = 0; i < tiles && next != 0; i++) {
                at = next;
                next = table.board.away(at, threat);
            }
            return landOn(table, frame, at);
        }
    }

    /** Moves the subject one tile the way that its tile's triangle points. */
    public record Blow() implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == LAND || !canStep(table, frame, frame.subject)) {
                return land(table, frame);
            }
            int tile = table.figures.tile(frame.subject);
            Layout layout = table.board.layout(tile);
            if (table.box.cards[layout.card()].triangle == AshardalonView.Triangle.NONE) {
                return DONE;
            }
            return landOn(table, frame, Bits.of(table.board.linked(tile, layout.entry())));
        }
    }

    /** Trades the squares of the subject and {@code self}. */
    public record Swap() implements Op {
        @Override
        public int run(Table table, Frame frame) {
            Figures figures = table.figures;
            int one = frame.self;
            int other = frame.subject;
            if (one != other
                    && canStep(table, frame, one)
                    && canStep(table, frame, other)
                    && figures.size(one) + figures.size(other) == 2) {
                int here = figures.square(one);
                int there = figures.square(other);
                setDown(table, one, there);
                setDown(table, other, here);
                announce(table, frame, one, Squares.tile(here) != Squares.tile(there));
                announce(table, frame, other, Squares.tile(here) != Squares.tile(there));
            }
            return DONE;
        }
    }
}
