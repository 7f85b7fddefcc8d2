package io.dungeonsim.app.render.html;

import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.record.Recorder;
import io.dungeonsim.cli.Invocation;
import io.dungeonsim.display.Illustrator;
import io.dungeonsim.display.Picture;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.strategy.Strategies;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Makes pages for tests. */
public final class Samples {
    private Samples() {}

    /** Runs a command, given as words split by spaces and then any others, and returns the page that it wrote. */
    public static Path write(Path folder, String command, Object... more) {
        Path page = folder.resolve("page.html");
        Invocation.run(List.of(command.split(" ")), List.of(more), "--html", page)
                .succeeds();
        return page;
    }

    public static String page(Path folder, String command, Object... more) {
        return TextFiles.read(write(folder, command, more));
    }

    /** Returns a game that greedy played under the default rules. */
    static Playthrough<?, ?, ?> played(String game, long seed) {
        return played(GameTypes.find(game, Samples.class.getClassLoader()), seed);
    }

    /** Returns the replay page of a game as a plug-in with some illustrator, or none, would get it. */
    static String replay(Playthrough<?, ?, ?> played, Optional<Illustrator<?>> illustrator) {
        return new ReplayPage<>(played, Optional.empty()).render(illustrator, "dungeonsim replay");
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
            public List<Picture> draw(Object view) {
                return drawing.apply(view);
            }
        });
    }

    private static <M, V, E> Playthrough<M, V, E> played(GameType<M, V, E> type, long seed) {
        return Recorder.ofStrategy(
                type.compile(type.schema().defaults()), Strategies.of(type).parse("greedy"), seed, Integer.MAX_VALUE);
    }
}
