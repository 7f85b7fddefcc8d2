package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import io.dungeonsim.ashardalon.internal.state.Tokens;
import org.jspecify.annotations.Nullable;

/** The effects on tokens and markers. A null token means the markers of the card whose effect it is. */
public final class TokenEffects {
    private TokenEffects() {}

    private static int piece(@Nullable Card token, Frame frame) {
        return token == null ? frame.piece : token.first();
    }

    private static void add(Position position, Frame frame, int piece, int place, int count) {
        for (int i = Math.min(count, Tokens.MAX); i > 0; i--) {
            position.addToken(piece, place, position.player(frame));
        }
    }

    /** Stacks tokens on one square. */
    public record Add(@Nullable Card token, Quantity count, Place at) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == 0) {
                SquareSearch.forToken(at.landing(), at.anchors(position, frame), piece(token, frame))
                        .call(position, frame);
                return 1;
            }
            if (frame.chosen() >= 0) {
                add(position, frame, piece(token, frame), frame.chosen(), count.value(position, frame));
            }
            return DONE;
        }

        @Override
        public boolean possible(Position position, Frame frame) {
            return at.exists(position, frame);
        }
    }

    /** Gives tokens to the subject, a hero. */
    public record Give(@Nullable Card token, Quantity count) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (Figures.isHero(frame.subject)) {
                add(position, frame, piece(token, frame), Tokens.onHero(frame.subject), count.value(position, frame));
            }
            return DONE;
        }
    }

    /** Takes tokens away: those that the subject bears or stands on or, with no subject, any. */
    public record Remove(@Nullable Card token, int count) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            int piece = piece(token, frame);
            int left = count;
            for (int i = position.tokens.count() - 1; i >= 0 && left > 0; i--) {
                if (position.tokens.piece(i) == piece && (frame.subject < 0 || isWith(position, i, frame.subject))) {
                    position.removeToken(i);
                    left--;
                }
            }
            return DONE;
        }

        private static boolean isWith(Position position, int token, int figure) {
            int place = position.tokens.place(token);
            return place < 0
                    ? place == Tokens.onHero(figure)
                    : (position.figures.base(figure, Squares.tile(place)) & position.tokens.cells(token)) != 0;
        }
    }

    /**
     * Moves all of a kind that are on the map.
     *
     * @param toward whether they go only one tile on the way to the place
     */
    public record Shift(@Nullable Card token, Place to, boolean toward) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            int piece = piece(token, frame);
            long from = position.tokens.tiles(piece);
            if (frame.step == 0) {
                long tiles = to.anchors(position, frame);
                if (toward) {
                    long goal = to.selector().isTiles() ? tiles : position.figures.tilesUnder(tiles);
                    tiles = position.board.toward(from, goal) & ~from;
                }
                SquareSearch.forToken(to.landing(), tiles, piece).call(position, frame);
                return 1;
            }
            int holder = position.pieces.holder(piece);
            for (int i = position.tokens.count() - 1; i >= 0 && frame.chosen() >= 0; i--) {
                if (position.tokens.piece(i) == piece && position.tokens.place(i) >= 0) {
                    position.removeToken(i);
                    position.addToken(piece, frame.chosen(), holder);
                }
            }
            return DONE;
        }

        @Override
        public boolean possible(Position position, Frame frame) {
            return to.exists(position, frame);
        }
    }
}
