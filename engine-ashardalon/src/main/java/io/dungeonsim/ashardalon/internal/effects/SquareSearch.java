package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.FloodFill;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.board.TileLayout;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;

/**
 * Finds the square that a figure or a token goes to. It asks for one of the anchors, then for a square, and leaves the
 * square in its caller's {@code answer}.
 *
 * @param anchors the tiles to choose from or, if the landing goes by figures, the figures
 * @param figure the figure that is moved, or -1 for a new figure or a token
 * @param token the piece of the token that is placed, or -1
 */
public record SquareSearch(Landing landing, long anchors, int figure, int token, int size) implements Effect {
    private static final int ANCHOR_CHOSEN = 1;
    private static final int SQUARE_CHOSEN = 2;
    private static final int NORTH_WEST_OF_CENTRE = 0x0020;

    static SquareSearch forSubject(Position position, Frame frame, Landing landing, long anchors) {
        return new SquareSearch(landing, anchors, frame.subject, -1, position.figures.size(frame.subject));
    }

    public static SquareSearch forNewFigure(Landing landing, long anchors, int size) {
        return new SquareSearch(landing, anchors, -1, -1, size);
    }

    static SquareSearch forToken(Landing landing, long anchors, int piece) {
        return new SquareSearch(landing, anchors, -1, piece, 1);
    }

    public Frame call(Position position, Frame caller) {
        caller.answer = MoveCode.NONE;
        return position.call(this, caller);
    }

    @Override
    public int run(Position position, Frame frame) {
        if (frame.step == SQUARE_CHOSEN) {
            return finish(position, frame);
        }
        if (frame.step == 0 && landing != Landing.CLEAR && Bits.rest(anchors) != 0) {
            position.choice.offerAll(landing.isByFigures() ? MoveCode.FIGURE : MoveCode.TILE, usable(position));
            Question question = token >= 0 ? Question.TILE : Question.DESTINATION;
            position.ask(frame, landing.isByFigures() ? Question.FIGURE : question, figure);
            return ANCHOR_CHOSEN;
        }
        long picked = frame.step == 0 ? anchors : Bits.of(frame.chosen());
        if (picked != 0 && landing == Landing.CLEAR) {
            offerClear(position, frame, picked);
        } else if (picked != 0) {
            offer(position, Bits.first(picked));
        }
        if (position.choice.size() == 0 && figure < 0 && token < 0 && anchors != 0) {
            offerNearby(position, landing.isByFigures() ? position.figures.tilesUnder(anchors) : anchors);
        }
        Question question = token >= 0 ? Question.PLACE_TOKEN : Question.PLACE_FIGURE;
        position.ask(frame, question, figure);
        return position.choice.isPending() ? SQUARE_CHOSEN : finish(position, frame);
    }

    private static int finish(Position position, Frame frame) {
        position.stack.frame(frame.parentSlot).answer = frame.answer;
        return DONE;
    }

    private long usable(Position position) {
        long usable = 0;
        for (long rest = anchors; rest != 0; rest = Bits.rest(rest)) {
            int anchor = Bits.first(rest);
            boolean room = landing.isByFigures()
                    ? landing == Landing.SPOT || figure < 0 || canGetBeside(position, figure, anchor)
                    : free(position, anchor) != 0;
            usable |= room ? 1L << anchor : 0;
        }
        return usable;
    }

    private void offer(Position position, int anchor) {
        Figures figures = position.figures;
        boolean onMap = Bits.has(figures.onMap(), figure);
        if (landing == Landing.SPOT) {
            int square = figures.square(anchor);
            position.choice.offerSquares(
                    Squares.tile(square), Squares.mask(square) & free(position, Squares.tile(square)));
        } else if (landing == Landing.BESIDE) {
            if (!onMap || figures.gap(figure, anchor) != 1) {
                FloodFill around = around(position, anchor);
                for (long rest = around.tiles(); rest != 0; rest = Bits.rest(rest)) {
                    int tile = Bits.first(rest);
                    position.choice.offerSquares(
                            tile, around.cells(tile) & ~figures.base(anchor, tile) & free(position, tile));
                }
            }
        } else if (landing != Landing.SCORCH
                || !onMap
                || Figures.isHero(figure)
                || !Bits.has(figures.tiles(figure), anchor)) {
            position.choice.offerSquares(anchor, onTile(position, landing, anchor));
        }
    }

    private int onTile(Position position, Landing kind, int tile) {
        TileLayout layout = position.board.layout(tile);
        if (token >= 0 && kind != Landing.SQUARE && kind != Landing.EDGE) {
            int wanted =
                    kind == Landing.DESK ? layout.desk() : kind == Landing.CENTRE ? Squares.CENTRE : layout.scorch();
            return Integer.lowestOneBit(or(wanted, or(Squares.CENTRE & layout.floor(), layout.floor())));
        }
        int free = free(position, tile);
        int wanted = switch (kind) {
            case SCORCH -> Figures.isHero(figure) ? 0 : layout.scorch();
            case CENTRE -> size > 1 ? NORTH_WEST_OF_CENTRE : Squares.CENTRE;
            case EDGE -> position.board.frontier(tile);
            case DESK -> layout.desk();
            default -> 0;
        };
        return or(wanted & free, free);
    }

    // A new figure always finds room, on the nearest tile that has any.
    private void offerNearby(Position position, long from) {
        long withRoom = 0;
        for (int tile = 0; tile < position.board.count(); tile++) {
            withRoom |= free(position, tile) == 0 ? 0 : 1L << tile;
        }
        for (long rest = position.board.nearest(from, withRoom); rest != 0; rest = Bits.rest(rest)) {
            position.choice.offerSquares(Bits.first(rest), onTile(position, Landing.SCORCH, Bits.first(rest)));
        }
    }

    private void offerClear(Position position, Frame frame, long avoided) {
        int from = figure >= 0 ? figure : frame.self;
        FloodFill reach =
                position.reach.clear().from(position.figures.tile(from), Squares.mask(position.figures.square(from)));
        do {
            for (long tiles = reach.tiles(); tiles != 0; tiles = Bits.rest(tiles)) {
                int tile = Bits.first(tiles);
                for (long rest = reach.cells(tile) & free(position, tile); rest != 0; rest = Bits.rest(rest)) {
                    int square = Squares.of(tile, Bits.first(rest));
                    if (!touches(position, square, avoided)) {
                        position.choice.offer(MoveCode.SQUARE.of(square));
                    }
                }
            }
        } while (position.choice.size() == 0 && reach.step(true, null));
    }

    private static boolean touches(Position position, int square, long figures) {
        for (long rest = figures; rest != 0; rest = Bits.rest(rest)) {
            if (position.figures.gapTo(Bits.first(rest), square) <= 1) {
                return true;
            }
        }
        return false;
    }

    private static int or(int cells, int otherwise) {
        return cells == 0 ? otherwise : cells;
    }

    private int free(Position position, int tile) {
        return token >= 0
                ? position.board.floor(tile) & ~position.tokens.cellsOn(token, tile)
                : position.figures.fits(tile, size, figure);
    }

    /** Returns the floor under and around a figure, in the position's scratch space. */
    public static FloodFill around(Position position, int figure) {
        FloodFill reach = position.reach.clear();
        for (long rest = position.figures.tiles(figure); rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            reach.from(tile, position.figures.base(figure, tile) & position.board.floor(tile));
        }
        reach.step(true, null);
        return reach;
    }

    /** Returns whether one figure is beside another or has room to be. */
    public static boolean canGetBeside(Position position, int mover, int anchor) {
        Figures figures = position.figures;
        if (Bits.has(figures.onMap(), mover) && figures.gap(mover, anchor) == 1) {
            return true;
        }
        // There is nearly always room straight beside the anchor, on its own tile.
        int home = figures.tile(anchor);
        int base = figures.base(anchor, home);
        int straight = Squares.straightBeside(base & position.board.floor(home)) & ~base;
        if ((straight & figures.fits(home, figures.size(mover), mover)) != 0) {
            return true;
        }
        FloodFill around = around(position, anchor);
        for (long rest = around.tiles(); rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            if ((around.cells(tile) & ~figures.base(anchor, tile) & figures.fits(tile, figures.size(mover), mover))
                    != 0) {
                return true;
            }
        }
        return false;
    }
}
