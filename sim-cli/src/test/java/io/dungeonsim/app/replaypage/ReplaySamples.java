package io.dungeonsim.app.replaypage;

import io.dungeonsim.app.control.GameGuard;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.record.Recorder;
import io.dungeonsim.display.Illustrator;
import io.dungeonsim.display.Picture;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.strategy.Strategies;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Makes replay pages with illustrators that tests supply. */
final class ReplaySamples {
    static final String TURN = "</script><img src=x>";

    private ReplaySamples() {}

    /** Returns a game that greedy played under the default rules. */
    static Playthrough<?, ?, ?> played(String game, long seed) {
        return played(GameTypes.find(game, ReplaySamples.class.getClassLoader()), seed);
    }

    /** Returns the replay page of a game as a plug-in with some illustrator, or none, would get it. */
    static String page(Playthrough<?, ?, ?> played, Optional<Illustrator<?>> illustrator) {
        StringBuilder page = new StringBuilder();
        try {
            new ReplayPage(played, Optional.empty()).write(page, illustrator, "dungeonsim replay");
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return page.toString();
    }

    static Optional<Illustrator<?>> illustrator(Function<Object, List<Picture>> drawing) {
        return Optional.of(new Illustrator<Object>() {
            @Override
            public String gameId() {
                return "scoundrel";
            }

            @Override
            public Class<Object> viewType() {
                return Object.class;
            }

            @Override
            public String turn(Object view) {
                return TURN;
            }

            @Override
            public List<Picture> draw(Object view) {
                return drawing.apply(view);
            }
        });
    }

    private static <M, V, E> Playthrough<M, V, E> played(GameType<M, V, E> type, long seed) {
        return Recorder.ofStrategy(
                type.compile(type.schema().defaults()),
                Strategies.of(type).parse("greedy"),
                seed,
                Optional.empty(),
                Integer.MAX_VALUE,
                GameGuard.NONE);
    }
}
