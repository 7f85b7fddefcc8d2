package io.dungeonsim.game;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** Finds the games that a class loader offers. */
public final class GameTypes {
    private GameTypes() {}

    /**
     * Returns every game, sorted by id.
     *
     * @throws BadInputException if a provider cannot be loaded, or two have the same id
     */
    public static List<GameType<?, ?, ?>> all(ClassLoader loader) {
        Map<String, GameType<?, ?, ?>> types = new TreeMap<>();
        try {
            for (GameType<?, ?, ?> type : ServiceLoader.load(GameType.class, loader)) {
                GameType<?, ?, ?> other = types.put(type.id(), type);
                if (other != null) {
                    throw new BadInputException("two games are called " + Spelling.quote(type.id()) + ": "
                            + other.getClass().getName() + " and "
                            + type.getClass().getName());
                }
            }
        } catch (ServiceConfigurationError | LinkageError broken) {
            throw new BadInputException("a game cannot be loaded: " + broken.getMessage(), broken);
        }
        return List.copyOf(types.values());
    }

    /**
     * Returns the game with an id.
     *
     * @throws BadInputException if there is none
     */
    public static GameType<?, ?, ?> find(String id, ClassLoader loader) {
        List<GameType<?, ?, ?>> types = all(loader);
        for (GameType<?, ?, ?> type : types) {
            if (Spelling.same(type.id(), id)) {
                return type;
            }
        }
        throw new BadInputException(
                Spelling.unknown("game", id, types.stream().map(GameType::id).collect(toUnmodifiableList())));
    }
}
