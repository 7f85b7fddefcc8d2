package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tokens;
import org.jspecify.annotations.Nullable;

/** The effects on tokens and markers. A null token means the markers of the card whose effect it is. */
public final class TokenOps {
    private TokenOps() {}

    private static int piece(@Nullable Card token, Frame frame) {
        return token == null ? frame.piece : token.first;
    }

    private static void add(Table table, Frame frame, int piece, int place, int count) {
        for (int i = Math.min(count, Tokens.MAX); i > 0; i--) {
            table.addToken(piece, place, table.player(frame));
        }
    }

    /** Stacks tokens on one square. */
    public record Add(@Nullable Card token, Quantity count, Place at) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == 0) {
                at.find(table, frame, Place.TOKEN, 1).count = piece(token, frame);
                return 1;
            }
            if (frame.chosen() >= 0) {
                add(table, frame, piece(token, frame), frame.chosen(), count.value(table, frame));
            }
            return DONE;
        }

        @Override
        public boolean possible(Table table, Frame frame) {
            return at.exists(table, frame);
        }
    }

    /** Gives tokens to the subject, a hero. */
    public record Give(@Nullable Card token, Quantity count) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (Figures.isHero(frame.subject)) {
                add(table, frame, piece(token, frame), Tokens.onHero(frame.subject), count.value(table, frame));
            }
            return DONE;
        }
    }

    /** Takes tokens away: those that the subject bears or stands on or, with no subject, any. */
    public record Remove(@Nullable Card token, int count) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            int piece = piece(token, frame);
            int left = count;
            for (int i = table.tokens.count() - 1; i >= 0 && left > 0; i--) {
                if (table.tokens.piece(i) == piece && (frame.subject < 0 || isWith(table, i, frame.subject))) {
                    table.removeToken(i);
                    left--;
                }
            }
            return DONE;
        }

        private static boolean isWith(Table table, int token, int figure) {
            int place = table.tokens.place(token);
            return place < 0
                    ? place == Tokens.onHero(figure)
                    : (table.figures.base(figure, Squares.tile(place)) & table.tokens.cells(token)) != 0;
        }
    }

    /**
     * Moves all of a kind that are on the map.
     *
     * @param toward whether they go only one tile on the way to the place
     */
    public record Shift(@Nullable Card token, Place to, boolean toward) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            int piece = piece(token, frame);
            long from = table.tokens.tiles(piece);
            if (frame.step == 0) {
                long tiles = to.selector().best(table, frame);
                if (toward) {
                    long goal = to.selector().isTiles() ? tiles : table.figures.tilesUnder(tiles);
                    tiles = table.board.toward(from, goal) & ~from;
                }
                to.landing().find(table, frame, tiles, Place.TOKEN, 1).count = piece;
                return 1;
            }
            int holder = table.pieces.holder(piece);
            for (int i = table.tokens.count() - 1; i >= 0 && frame.chosen() >= 0; i--) {
                if (table.tokens.piece(i) == piece && table.tokens.place(i) >= 0) {
                    table.removeToken(i);
                    table.addToken(piece, frame.chosen(), holder);
                }
            }
            return DONE;
        }

        @Override
        public boolean possible(Table table, Frame frame) {
            return to.exists(table, frame);
        }
    }
}
