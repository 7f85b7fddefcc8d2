package io.dungeonsim.cli;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.game.GameType;
import java.util.List;

/** Runs the commonest commands briefly, so that the launcher can record their classes for Java to share. */
public final class ClassSharingRun {
    private ClassSharingRun() {}

    public static void main(String[] args) {
        try (Catalog catalog = Catalog.open(List.of())) {
            for (GameType<?, ?, ?> game : catalog.games()) {
                String shortGames = "--set=limits.decisions=12";
                Cli.run(Session.ofProcess(), "run", game.id(), "--games=2", shortGames);
                Cli.run(Session.ofProcess(), "run", game.id(), "--games=2", "--strategy=random", "--format=json");
                Cli.run(Session.ofProcess(), "replay", game.id(), "--until=3");
                Cli.run(
                        Session.ofProcess(),
                        "compare",
                        game.id(),
                        "--games=2",
                        "--strategy=random",
                        "--vs=limits.decisions=12");
            }
        }
        Main.main(new String[] {"--help"});
    }
}
