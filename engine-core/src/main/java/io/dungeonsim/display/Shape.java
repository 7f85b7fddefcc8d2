package io.dungeonsim.display;

import java.util.List;

/** One element of a {@link Picture}. Text in a shape is always shown as it is, never read as markup. */
public sealed interface Shape {
    /**
     * A rectangle.
     *
     * @param x its left side
     * @param y its top side
     * @param width its width
     * @param height its height
     * @param radius the radius of its corners
     * @param paint how it is painted
     */
    record Box(double x, double y, double width, double height, double radius, Paint paint) implements Shape {}

    /**
     * A circle.
     *
     * @param x its centre, from the left
     * @param y its centre, from the top
     * @param radius its radius
     * @param paint how it is painted
     */
    record Disc(double x, double y, double radius, Paint paint) implements Shape {}

    /**
     * Straight lines through points.
     *
     * @param coordinates the x and the y of each point in turn
     * @param closed whether the last point is joined to the first
     * @param paint how it is painted
     */
    record Path(List<Double> coordinates, boolean closed, Paint paint) implements Shape {
        /** Checks and copies the coordinates. */
        public Path {
            if (coordinates.size() < 4 || coordinates.size() % 2 != 0) {
                throw new IllegalArgumentException("a path needs an x and a y for each of two points or more");
            }
            coordinates = List.copyOf(coordinates);
        }
    }

    /**
     * One line of text.
     *
     * @param x where it starts, is centred or ends, as the lettering says
     * @param y its baseline
     * @param text the text
     * @param lettering how it is written
     */
    record Text(double x, double y, String text, Lettering lettering) implements Shape {}

    /**
     * A group of shapes. A replay page stores equal groups once, so group the shapes that seldom change.
     *
     * @param x where the origin of its shapes lies, from the left
     * @param y where the origin of its shapes lies, from the top
     * @param tip its tooltip, or an empty string for none
     * @param shapes its shapes, back to front
     */
    record Group(double x, double y, String tip, List<Shape> shapes) implements Shape {
        /** Copies the shapes. */
        public Group {
            shapes = List.copyOf(shapes);
        }
    }
}
