package io.dungeonsim.ashardalon.internal.effects;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.Footpath;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.ArrayList;
import java.util.List;

/** Tells a listener the squares that a figure goes over. */
final class Routes {
    /** More steps than any way over the map has. */
    private static final int ANY_DISTANCE = Board.MAX_TILES * Squares.CELLS;

    private Routes() {}

    /** Reports a hero's walk, by the way that the rules take it. */
    static void walked(Position position, int hero, int to, int steps) {
        Footpath path = footpath(position, position.settings.diagonalAcrossTiles(), position.figures.blocked());
        List<Integer> squares = path.squares(position.figures.square(hero), to, steps, position.tokens.marked());
        position.events.route(
                hero, squares.stream().map(position.events::square).collect(toUnmodifiableList()));
    }

    /**
     * Reports a move by whole tiles that has just been made. No figure blocks such a move.
     *
     * @param from the square that the figure left
     * @param corner where the north-west square of its base was
     */
    static void crossed(Position position, int figure, int from, Square corner) {
        int to = position.figures.square(figure);
        List<Integer> squares =
                footpath(position, true, new char[position.board.count()]).squares(from, to, ANY_DISTANCE, 0);
        // A large base may lie differently around its square at the two ends, so each step heads for the shifted path.
        int shiftX = position.figures.x(figure) - position.board.x(to);
        int shiftY = position.figures.y(figure) - position.board.y(to);
        List<Square> route = new ArrayList<>();
        Square at = corner;
        for (int square : squares) {
            Square next = new Square(position.board.x(square) + shiftX, position.board.y(square) + shiftY);
            while (!at.equals(next)) {
                at = new Square(at.x() + Integer.signum(next.x() - at.x()), at.y() + Integer.signum(next.y() - at.y()));
                route.add(at);
            }
        }
        position.events.route(figure, route);
    }

    private static Footpath footpath(Position position, boolean diagonalAcrossTiles, char[] blocked) {
        return new Footpath(
                position.board,
                diagonalAcrossTiles,
                blocked,
                square -> (position.figures.occupied(Squares.tile(square)) & Squares.mask(square)) != 0);
    }
}
