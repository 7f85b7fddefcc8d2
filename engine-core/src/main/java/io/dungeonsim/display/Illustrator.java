package io.dungeonsim.display;

import io.dungeonsim.input.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/**
 * Draws a game's views for the visual replay. This is a service that {@link ServiceLoader} finds, in a plug-in jar too.
 * It keeps nothing between calls: equal views give equal pictures.
 *
 * @param <V> the view
 */
public interface Illustrator<V> {
    /** Returns the id of the game that it draws. */
    String gameId();

    /** Returns the type of that game's views. */
    Class<V> viewType();

    /**
     * Draws a view: the board first, then any side panels, such as a card for each player. A page shows them on a dark
     * background and arranges them to fit the screen. A board is legible on a phone up to about 480 units wide, a panel
     * up to about 300. The first panel is always next to the board.
     */
    List<Picture> draw(V view);

    /**
     * Draws the parts of a view that a page can lay out and animate itself, such as each card, by name. By default there
     * are none.
     */
    default Map<String, Picture> pieces(V view) {
        return Map.of();
    }

    /**
     * Names the part of the game that a view is in, such as {@code Turn 3} or {@code Floor 2}. A page lets the reader
     * jump to each view where the name changes. By default it is empty, and the page offers no such jumps.
     */
    default String turn(V view) {
        return "";
    }

    /** Returns where the action is, for a board that can outgrow the screen. By default the board is shown whole. */
    default Optional<MapFocus> focus(V view) {
        return Optional.empty();
    }

    /**
     * Returns the illustrator of a game. Of several, the last found wins, so a plug-in can redraw a built-in game.
     *
     * @throws BadInputException if a provider cannot be loaded
     */
    static Optional<Illustrator<?>> find(String gameId, ClassLoader loader) {
        Optional<Illustrator<?>> found = Optional.empty();
        try {
            for (Illustrator<?> illustrator : ServiceLoader.load(Illustrator.class, loader)) {
                if (illustrator.gameId().equals(gameId)) {
                    found = Optional.of(illustrator);
                }
            }
        } catch (ServiceConfigurationError | LinkageError broken) {
            throw new BadInputException("an illustrator cannot be loaded: " + broken.getMessage(), broken);
        }
        return found;
    }
}
