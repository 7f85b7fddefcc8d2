package io.dungeonsim.cli.play;

import io.dungeonsim.app.play.InteractiveGame;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.strategy.Strategies;
import java.util.List;

/** Starts games on seed 1, with {@code random} as the adviser. */
final class Games {
    private Games() {}

    static InteractiveGame<?, ?, ?> start(String id, String... settings) {
        return start(GameTypes.find(id, Games.class.getClassLoader()), List.of(settings));
    }

    private static <M, V, E> InteractiveGame<M, V, E> start(GameType<M, V, E> type, List<String> settings) {
        return InteractiveGame.start(
                type.compile(type.schema().defaults().withSettings(settings)),
                1,
                Strategies.of(type).parse("random"));
    }
}
