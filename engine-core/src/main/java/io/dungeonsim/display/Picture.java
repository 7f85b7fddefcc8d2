package io.dungeonsim.display;

import java.util.List;

/**
 * A drawing, best made with a {@link Sketch}. Its origin is the top left corner, and a unit is about a pixel.
 *
 * @param description what it shows, in words, for those who cannot see it
 * @param width its width
 * @param height its height
 * @param shapes what is drawn, back to front
 */
public record Picture(String description, int width, int height, List<Shape> shapes) {
    /** Checks the size and copies the shapes. */
    public Picture {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a picture cannot be " + width + " by " + height);
        }
        shapes = List.copyOf(shapes);
    }
}
