package io.dungeonsim.cli.play;

import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.strategy.Strategies;
import java.nio.file.Path;
import java.util.List;

/** Starts games under the default rules on seed 1, with {@code random} as the adviser. */
final class Games {
    private Games() {}

    static Sitting<?, ?, ?> sitting(String id, List<Path> folders) {
        return sitting(GameTypes.find(id, Games.class.getClassLoader()), folders);
    }

    private static <M, V, E> Sitting<M, V, E> sitting(GameType<M, V, E> type, List<Path> folders) {
        return Sitting.start(
                type.compile(type.schema().defaults()), 1, Strategies.of(type).parse("random"), new SaveFile(folders));
    }
}
