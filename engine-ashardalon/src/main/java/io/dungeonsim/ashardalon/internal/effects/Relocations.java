package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.board.TileLayout;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;

/** The effects that move the frame's subject without walking. */
public final class Relocations {
    /** Takes a hero off the map until another effect puts the hero back. */
    public static final Effect VANISH = (position, frame) -> {
        if (Figures.isHero(frame.subject) && Bits.has(position.figures.onMap(), frame.subject)) {
            position.figures.lift(frame.subject);
            position.events.removed(frame.subject);
        }
        return Effect.DONE;
    };

    private static final int LAND = 1;

    private Relocations() {}

    /** Sets a figure on a square, and lets the cards answer its arrival. */
    private static void arrive(Position position, Frame frame, int figure, int square) {
        boolean wasOnMap = Bits.has(position.figures.onMap(), figure);
        int from = position.figures.square(figure);
        if (!wasOnMap || from != square) {
            // A monster that puts itself somewhere walks there. Any other figure that is put somewhere jumps.
            boolean overFloor = !(frame.effect instanceof Put) || (figure == frame.self && !Figures.isHero(figure));
            setDown(position, figure, square, overFloor);
            announce(position, frame, figure, !wasOnMap || Squares.tile(from) != Squares.tile(square));
        }
    }

    static void setDown(Position position, int figure, int square, boolean withRoute) {
        Figures figures = position.figures;
        boolean wasOnMap = Bits.has(figures.onMap(), figure);
        int x = figures.x(figure);
        int y = figures.y(figure);
        int from = figures.square(figure);
        figures.put(figure, square);
        if (wasOnMap) {
            if (withRoute && position.events.wantsDetail()) {
                Routes.crossed(position, figure, from, new Square(x, y));
            }
            position.events.moved(figure, x, y);
            position.turn.noteMoved(figure);
        } else {
            position.events.appeared(figure);
        }
    }

    private static void announce(Position position, Frame frame, int figure, boolean newTile) {
        if (Bits.has(position.figures.monsters(), figure)) {
            Trigger.MONSTER_PLACED.fire(position, frame, figure, -1);
        } else if (Figures.isHero(figure) && newTile) {
            enter(position, frame, figure, position.figures.tile(figure));
        }
    }

    static void enter(Position position, Frame frame, int hero, int tile) {
        int there = frame.tile;
        frame.tile = tile;
        Trigger.TILE_ENTERED.fire(position, frame, hero, -1);
        frame.tile = there;
    }

    private static boolean canMove(Position position, Frame frame, int figure) {
        long movable = position.figures.living() & ~position.figures.objects() & ~position.party.escaped();
        return Bits.has(movable, figure) && !Stat.isHeld(position, frame, figure);
    }

    private static boolean canStep(Position position, Frame frame, int figure) {
        return Bits.has(position.figures.onMap(), figure) && canMove(position, frame, figure);
    }

    private static int land(Position position, Frame frame) {
        if (frame.chosen() >= 0) {
            arrive(position, frame, frame.subject, frame.chosen());
        }
        return Effect.DONE;
    }

    private static int landOn(Position position, Frame frame, long tiles) {
        return search(position, frame, Landing.SCORCH, tiles);
    }

    private static int search(Position position, Frame frame, Landing landing, long anchors) {
        SquareSearch.forSubject(position, frame, landing, anchors).call(position, frame);
        return LAND;
    }

    /** Puts the subject somewhere directly. */
    public record Put(Place to) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == LAND || !canMove(position, frame, frame.subject)) {
                return land(position, frame);
            }
            return search(position, frame, to.landing(), to.anchors(position, frame));
        }
    }

    /** Moves the subject by whole tiles towards a figure or a tile. On a figure's own tile it steps beside it. */
    public record Step(Selector toward, int tiles) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == LAND || !canStep(position, frame, frame.subject)) {
                return land(position, frame);
            }
            Figures figures = position.figures;
            long goals = toward.best(position, frame);
            long goalTiles = toward.isTiles() ? goals : figures.tilesUnder(goals);
            long at = figures.tiles(frame.subject);
            if ((at & goalTiles) != 0 && !toward.isTiles()) {
                return search(position, frame, Landing.BESIDE, figures.on(goals, at));
            }
            for (int i = 0; i < tiles; i++) {
                at = position.board.toward(at, goalTiles);
            }
            return landOn(position, frame, at);
        }
    }

    /** Moves the subject by whole tiles away from {@code self}, as far as there are tiles. */
    public record Push(int tiles) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == LAND || !canStep(position, frame, frame.subject)) {
                return land(position, frame);
            }
            long threat = position.figures.tiles(frame.self);
            long at = 0;
            long next = position.board.away(position.figures.tiles(frame.subject), threat);
            for (int i = 0; i < tiles && next != 0; i++) {
                at = next;
                next = position.board.away(at, threat);
            }
            return landOn(position, frame, at);
        }
    }

    /** Moves the subject one tile the way that its tile's triangle points. */
    public record Blow() implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == LAND || !canStep(position, frame, frame.subject)) {
                return land(position, frame);
            }
            int tile = position.figures.tile(frame.subject);
            TileLayout layout = position.board.layout(tile);
            if (position.rules.cards[layout.card()].isStartTile()) {
                return DONE;
            }
            return landOn(position, frame, Bits.of(position.board.linked(tile, layout.entry())));
        }
    }

    /** Trades the squares of the subject and {@code self}. */
    public record Swap() implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            Figures figures = position.figures;
            int one = frame.self;
            int other = frame.subject;
            if (one != other
                    && canStep(position, frame, one)
                    && canStep(position, frame, other)
                    && figures.size(one) + figures.size(other) == 2) {
                int here = figures.square(one);
                int there = figures.square(other);
                setDown(position, one, there, false);
                setDown(position, other, here, false);
                announce(position, frame, one, Squares.tile(here) != Squares.tile(there));
                announce(position, frame, other, Squares.tile(here) != Squares.tile(there));
            }
            return DONE;
        }
    }
}
