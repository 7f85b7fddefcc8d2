package io.dungeonsim.display;

/**
 * Where the action is on a board of numbered squares. A page uses it to keep a zoomed board on the action, and to
 * number the columns and rows in view. All lengths are in the units of the board's {@link Picture}.
 *
 * @param x the point to keep in view, from the left
 * @param y the point to keep in view, from the top
 * @param originX the left side of column 0; columns count up to the right
 * @param originY the top side of row 0; rows count up downwards
 * @param squareSize the side of a square
 */
public record MapFocus(double x, double y, double originX, double originY, double squareSize) {
    /** Checks that a square is at least one unit wide. */
    public MapFocus {
        if (!(squareSize >= 1)) {
            throw new IllegalArgumentException("a square cannot be " + squareSize + " units wide");
        }
    }
}
