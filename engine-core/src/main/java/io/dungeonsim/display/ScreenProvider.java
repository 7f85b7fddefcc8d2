package io.dungeonsim.display;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/**
 * Makes the screens on which a person plays a game in a terminal. This is a service that {@link ServiceLoader} finds, in
 * a plug-in jar too. A game without one is played from its text board and a list of moves.
 *
 * @param <M> the typed move
 * @param <V> the view
 * @param <E> the event
 */
public interface ScreenProvider<M, V, E> {
    /** Returns the id of the game that it shows. */
    String gameId();

    /** Returns what the screens' own keys do, as lines for the help page. */
    String controls();

    /**
     * Returns the screen for a match's current position, even if the match is over. The screen only reads the match,
     * and is dropped when the position changes.
     *
     * @param events those of the set-up, then those of each move so far
     */
    Screen<M> screen(Match<M, V, E> match, List<List<E>> events);

    /**
     * Returns the screen for the person in a seat. A game whose seats compete overrides this to draw {@link
     * Match#view(int)}, since any seat may be to move once the match is over. The events are those that the seat sees.
     */
    default Screen<M> screen(Match<M, V, E> match, List<List<E>> events, int seat) {
        return screen(match, events);
    }

    /** Returns a screen to show before each new game, on which the player picks the offered game or a variant. */
    default Optional<Screen<Game<M, V, E>>> lobby(Game<M, V, E> offered) {
        return Optional.empty();
    }

    /**
     * Returns the provider for a game. Of several, the last found wins, so a plug-in can redraw a built-in game.
     *
     * @throws BadInputException if a provider cannot be loaded
     */
    @SuppressWarnings("unchecked") // A provider vouches for the types of the game that it names.
    static <M, V, E> Optional<ScreenProvider<M, V, E>> find(GameType<M, V, E> game, ClassLoader loader) {
        Optional<ScreenProvider<M, V, E>> found = Optional.empty();
        try {
            for (ScreenProvider<?, ?, ?> provider : ServiceLoader.load(ScreenProvider.class, loader)) {
                if (provider.gameId().equals(game.id())) {
                    found = Optional.of((ScreenProvider<M, V, E>) provider);
                }
            }
        } catch (ServiceConfigurationError | LinkageError broken) {
            throw new BadInputException("a game's screens cannot be loaded: " + broken.getMessage(), broken);
        }
        return found;
    }
}
