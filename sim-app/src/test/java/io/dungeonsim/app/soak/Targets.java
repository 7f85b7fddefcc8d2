package io.dungeonsim.app.soak;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.exec.ReplyTarget;
import io.dungeonsim.app.playtest.PlaytestTarget;
import io.dungeonsim.input.Spelling;
import java.util.List;

/** Names the targets. */
final class Targets {
    static final List<String> GAMES = List.of("scoundrel", "dungeoncards", "ashardalon");
    static final List<String> READERS = List.of(
            "scoundrel-effects",
            "dungeoncards-effects",
            "ashardalon-effects",
            "conditions",
            "bot-files",
            "playtest-files",
            "bot-replies",
            "requests");

    private Targets() {}

    /** Returns a target. A game's target plays a share of its usual games, from 0 to 1, under each set of rules. */
    static Target named(String name, Catalog catalog, double share) {
        return switch (name) {
            case "scoundrel" -> new GamesTarget<>(catalog.game(name), (int) (20_000 * share), (int) (300_000 * share));
            case "dungeoncards" ->
                new GamesTarget<>(catalog.game(name), (int) (10_000 * share), (int) (200_000 * share));
            case "ashardalon" -> new GamesTarget<>(catalog.game(name), (int) (800 * share), (int) (50_000 * share));
            case "scoundrel-effects", "dungeoncards-effects", "ashardalon-effects" ->
                new EffectsTarget<>(catalog.game(name.replace("-effects", "")));
            case "conditions" -> new ConditionsTarget(catalog);
            case "bot-files" -> new BotFileTarget(catalog);
            case "playtest-files" -> new PlaytestTarget(catalog);
            case "bot-replies" -> new ReplyTarget<>(catalog.game("scoundrel"));
            case "requests" -> new RequestsTarget(catalog);
            default ->
                throw new IllegalArgumentException(
                        "no target is called " + Spelling.quote(name) + "; choose from " + GAMES + " and " + READERS);
        };
    }
}
