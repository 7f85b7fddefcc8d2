package io.dungeonsim.cli.option;

import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import java.util.Iterator;

/** The built-in games, for shell completion. */
public final class GameNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return GameTypes.all(GameNames.class.getClassLoader()).stream()
                .map(GameType::id)
                .iterator();
    }
}
