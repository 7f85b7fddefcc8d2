package io.dungeonsim.app.serve;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.RuleChanges;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.catalog.SetupRequest;
import io.dungeonsim.app.protocol.Fields;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.Node;
import io.dungeonsim.json.JsonForm;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns a request's parameters into a game and its players. Every strategy that a request names is read here. */
final class Setups {
    static final List<String> PARAMETERS = List.of("game", "revision", "presets", "rules", "set");
    private static final int REMEMBERED = 32;

    private final Catalog catalog;
    private final List<String> allowedCode;
    // Compiling takes far longer than starting a match, and a host starts many under the same rules.
    private final Cache<String, Setup<?, ?, ?>> compiled = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(REMEMBERED)
            .build();

    Setups(Catalog catalog, List<String> allowedCode) {
        this.catalog = catalog;
        this.allowedCode = List.copyOf(allowedCode);
    }

    Catalog catalog() {
        return catalog;
    }

    Setup<?, ?, ?> of(Fields params) {
        String key = JsonForm.text(PARAMETERS.stream().map(params::find).toList());
        return compiled.asMap().computeIfAbsent(key, unused -> Setup.of("dungeonsim", catalog, request(params)));
    }

    /** Reads a strategy, which is the game's standard one if the field is absent. */
    <M, V> StrategySpec<M, V> strategy(GameType<M, V, ?> game, Fields params) {
        return params.findText("strategy").map(text -> strategy(game, text)).orElseGet(() -> catalog.standard(game));
    }

    <M, V> StrategySpec<M, V> strategy(GameType<M, V, ?> game, String text) {
        return catalog.strategyWithoutCode(game, text, allowedCode);
    }

    /** Reads {@code strategy} with the {@code seats} that others play. */
    <M, V> StrategySpec<M, V> lineup(GameType<M, V, ?> game, Fields params) {
        StrategySpec<M, V> lineup = strategy(game, params);
        if (!(params.find("seats").orElse(Map.of()) instanceof Map<?, ?> seats)) {
            throw Fields.error("seats", "must be an object, such as {\"1\": \"mcts\"}");
        }
        for (Object seat : seats.keySet()) {
            int number = (int) Fields.whole("seats", seat, 0, Integer.MAX_VALUE);
            lineup = lineup.withSeat(number, strategy(game, new Fields(seats).text(seat.toString())));
        }
        return lineup;
    }

    static long seed(Fields params) {
        return params.findWhole("seed", Long.MIN_VALUE, Long.MAX_VALUE).orElse(1);
    }

    /** Returns a file's text, given as that text or as the JSON that it holds. */
    static String fileText(Object value) {
        return value instanceof String text ? text : JsonForm.text(value);
    }

    private static SetupRequest request(Fields params) {
        int revision = params.integer("revision", 1, Integer.MAX_VALUE, 0);
        return new SetupRequest(
                params.text("game"),
                revision == 0 ? OptionalInt.empty() : OptionalInt.of(revision),
                params.texts("presets"),
                params.find("rules").map(rules -> RuleChanges.of(Node.parse(fileText(rules), "rules"))).stream()
                        .toList(),
                params.texts("set"),
                Optional.empty());
    }
}
