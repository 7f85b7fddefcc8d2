package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Layout;
import io.dungeonsim.ashardalon.internal.board.Reach;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/**
 * Where a figure or a token goes: a kind of square, on one of some tiles or by one of some figures. As an effect it
 * asks for the tile or figure, then for the square, and leaves that in its caller's {@code answer}.
 */
public record Place(Landing landing, Selector selector) {
    /** The subject when the figure is not yet made. Its frame's amount is the size of its base. */
    public static final int NEWCOMER = -2;
    /** The subject when a token is placed. Its frame's count is the token's piece. */
    public static final int TOKEN = -3;

    private static final int ANCHORED = 1;
    private static final int LANDED = 2;
    private static final int NORTH_WEST_OF_CENTRE = 0x0020;

    /** The kinds of square. Each but the last three falls back on any free square of the tile. */
    public enum Landing implements Op {
        /** Where a monster or a token lands; a hero takes any square. */
        SCORCH,
        SQUARE,
        CENTRE,
        /** Along an unexplored edge. */
        EDGE,
        DESK,
        BESIDE,
        /** The square that a figure stands on or last stood on. */
        SPOT,
        /** The nearest square that is adjacent to none of the figures. */
        CLEAR;

        public boolean isByFigures() {
            return compareTo(BESIDE) >= 0;
        }

        /** Starts looking for a square for a figure, or for {@link #NEWCOMER} or {@link #TOKEN}, by some anchors. */
        public Frame find(Table table, Frame caller, long anchors, int subject, int size) {
            caller.answer = Code.NONE;
            Frame frame = table.call(this, caller);
            frame.remaining = anchors;
            frame.subject = subject;
            frame.amount = size;
            return frame;
        }

        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == LANDED) {
                table.agenda.frame(frame.parent).answer = frame.answer;
                return DONE;
            }
            if (frame.step == 0 && this != CLEAR && Bits.rest(frame.remaining) != 0) {
                table.choice.offerAll(isByFigures() ? Code.FIGURE : Code.TILE, usable(table, frame));
                Question question = frame.subject == TOKEN ? Question.TILE : Question.DESTINATION;
                table.ask(frame, isByFigures() ? Question.FIGURE : question, Math.max(frame.subject, -1));
                return ANCHORED;
            }
            long anchors = frame.step == 0 ? frame.remaining : Bits.of(frame.chosen());
            if (anchors != 0 && this == CLEAR) {
                offerClear(table, frame, anchors);
            } else if (anchors != 0) {
                offer(table, frame, Bits.first(anchors));
            }
            if (table.choice.size() == 0 && frame.subject == NEWCOMER && frame.remaining != 0) {
                offerNearby(table, frame, isByFigures() ? table.figures.tilesUnder(frame.remaining) : frame.remaining);
            }
            Question question = frame.subject == TOKEN ? Question.PLACE_TOKEN : Question.PLACE_FIGURE;
            table.ask(frame, question, Math.max(frame.subject, -1));
            return LANDED;
        }

        private long usable(Table table, Frame frame) {
            long usable = 0;
            for (long rest = frame.remaining; rest != 0; rest = Bits.rest(rest)) {
                int anchor = Bits.first(rest);
                boolean room = isByFigures()
                        ? this == SPOT || frame.subject < 0 || canGetBeside(table, frame.subject, anchor)
                        : free(table, frame, anchor) != 0;
                usable |= room ? 1L << anchor : 0;
            }
            return usable;
        }

        private void offer(Table table, Frame frame, int anchor) {
            Figures figures = table.figures;
            boolean onMap = Bits.has(figures.onMap, frame.subject);
            if (this == SPOT) {
                int square = figures.square(anchor);
                table.choice.offerSquares(
                        Squares.tile(square), Squares.mask(square) & free(table, frame, Squares.tile(square)));
            } else if (this == BESIDE) {
                if (!onMap || figures.gap(frame.subject, anchor) != 1) {
                    Reach around = around(table, anchor);
                    for (long rest = around.tiles(); rest != 0; rest = Bits.rest(rest)) {
                        int tile = Bits.first(rest);
                        table.choice.offerSquares(
                                tile, around.cells(tile) & ~figures.base(anchor, tile) & free(table, frame, tile));
                    }
                }
            } else if (this != SCORCH
                    || !onMap
                    || Figures.isHero(frame.subject)
                    || !Bits.has(figures.tiles(frame.subject), anchor)) {
                table.choice.offerSquares(anchor, onTile(table, frame, anchor));
            }
        }

        private int onTile(Table table, Frame frame, int tile) {
            Layout layout = table.board.layout(tile);
            if (frame.subject == TOKEN && this != SQUARE && this != EDGE) {
                int wanted = this == DESK ? layout.desk() : this == CENTRE ? Squares.CENTRE : layout.scorch();
                return Integer.lowestOneBit(or(wanted, or(Squares.CENTRE & layout.floor(), layout.floor())));
            }
            int free = free(table, frame, tile);
            int wanted = switch (this) {
                case SCORCH -> Figures.isHero(frame.subject) ? 0 : layout.scorch();
                case CENTRE -> frame.amount > 1 ? NORTH_WEST_OF_CENTRE : Squares.CENTRE;
                case EDGE -> table.board.frontier(tile);
                case DESK -> layout.desk();
                default -> 0;
            };
            return or(wanted & free, free);
        }

        // A new figure always finds room, on the nearest tile that has any.
        private static void offerNearby(Table table, Frame frame, long from) {
            long roomy = 0;
            for (int tile = 0; tile < table.board.count(); tile++) {
                roomy |= free(table, frame, tile) == 0 ? 0 : 1L << tile;
            }
            for (long rest = table.board.nearest(from, roomy); rest != 0; rest = Bits.rest(rest)) {
                table.choice.offerSquares(Bits.first(rest), SCORCH.onTile(table, frame, Bits.first(rest)));
            }
        }

        private static void offerClear(Table table, Frame frame, long shunned) {
            int from = frame.subject >= 0 ? frame.subject : frame.self;
            Reach reach = table.reach.clear().from(table.figures.tile(from), Squares.mask(table.figures.square(from)));
            do {
                for (long tiles = reach.tiles(); tiles != 0; tiles = Bits.rest(tiles)) {
                    int tile = Bits.first(tiles);
                    for (long rest = reach.cells(tile) & free(table, frame, tile); rest != 0; rest = Bits.rest(rest)) {
                        int square = Squares.of(tile, Bits.first(rest));
                        if (!touches(table, square, shunned)) {
                            table.choice.offer(Code.SQUARE.of(square));
                        }
                    }
                }
            } while (table.choice.size() == 0 && reach.step(true, null));
        }
    }

    private static boolean touches(Table table, int square, long figures) {
        for (long rest = figures; rest != 0; rest = Bits.rest(rest)) {
            if (table.figures.gapTo(Bits.first(rest), square) <= 1) {
                return true;
            }
        }
        return false;
    }

    private static int or(int cells, int otherwise) {
        return cells == 0 ? otherwise : cells;
    }

    private static int free(Table table, Frame frame, int tile) {
        return frame.subject == TOKEN
                ? table.board.floor(tile) & ~table.tokens.cellsOn(frame.count, tile)
                : table.figures.fits(tile, frame.amount, frame.subject);
    }

    /** Returns the floor under and around a figure, in the table's scratch space. */
    public static Reach around(Table table, int figure) {
        Reach reach = table.reach.clear();
        for (long rest = table.figures.tiles(figure); rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            reach.from(tile, table.figures.base(figure, tile) & table.board.floor(tile));
        }
        reach.step(true, null);
        return reach;
    }

    /** Returns whether one figure is beside another or has room to be. */
    public static boolean canGetBeside(Table table, int mover, int anchor) {
        Figures figures = table.figures;
        if (Bits.has(figures.onMap, mover) && figures.gap(mover, anchor) == 1) {
            return true;
        }
        Reach around = around(table, anchor);
        for (long rest = around.tiles(); rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            if ((around.cells(tile) & ~figures.base(anchor, tile) & figures.fits(tile, figures.size(mover), mover))
                    != 0) {
                return true;
            }
        }
        return false;
    }

    public Frame find(Table table, Frame caller, int subject, int size) {
        return landing.find(table, caller, selector.best(table, caller), subject, size);
    }

    public boolean exists(Table table, Frame frame) {
        return selector.best(table, frame) != 0;
    }
}
