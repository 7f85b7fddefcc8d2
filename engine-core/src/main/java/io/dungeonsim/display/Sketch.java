package io.dungeonsim.display;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Collects the shapes of a {@link Picture}, back to front. Each drawing method returns this sketch. */
public final class Sketch {
    private final List<Shape> shapes = new ArrayList<>();

    /** Starts an empty sketch. */
    public Sketch() {}

    /** Draws a rectangle from its top left corner, with corners rounded to a radius. */
    public Sketch box(double x, double y, double width, double height, double radius, Paint paint) {
        return add(new Shape.Box(x, y, width, height, radius, paint));
    }

    /** Draws a circle around its centre. */
    public Sketch disc(double x, double y, double radius, Paint paint) {
        return add(new Shape.Disc(x, y, radius, paint));
    }

    /** Draws a closed figure through points, given as x, y, x, y and so on. */
    public Sketch polygon(Paint paint, double... coordinates) {
        return add(new Shape.Path(Arrays.stream(coordinates).boxed().toList(), true, paint));
    }

    /** Draws an open line through points, given as x, y, x, y and so on. */
    public Sketch line(Paint paint, double... coordinates) {
        return add(new Shape.Path(Arrays.stream(coordinates).boxed().toList(), false, paint));
    }

    /** Writes a line of text on the baseline {@code y}. */
    public Sketch text(double x, double y, String text, Lettering lettering) {
        return add(new Shape.Text(x, y, text, lettering));
    }

    /** Draws what another sketch holds now as one group, with its origin at a point. */
    public Sketch place(double x, double y, Sketch part) {
        return place(x, y, part, "");
    }

    /** Draws what another sketch holds now as one group, which shows a tip when pointed at. */
    public Sketch place(double x, double y, Sketch part, String tip) {
        return add(new Shape.Group(x, y, tip, part.shapes));
    }

    /** Returns what is drawn so far as a picture, with its description in words. */
    public Picture toPicture(String description, int width, int height) {
        return new Picture(description, width, height, shapes);
    }

    private Sketch add(Shape shape) {
        shapes.add(shape);
        return this;
    }
}
