package io.dungeonsim.app.serve;

import io.dungeonsim.app.listing.GameListing;
import io.dungeonsim.app.listing.Listing;
import io.dungeonsim.app.listing.RulesListing;
import io.dungeonsim.app.listing.StrategyListing;
import io.dungeonsim.app.protocol.Fields;
import io.dungeonsim.app.protocol.JsonReader;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Objects;

/** The methods that say which games, rules and strategies there are. */
record GameMethods(Setups setups) {
    List<Method> all() {
        return List.of(
                Method.of(
                        "games.list",
                        params -> new Answer.Now(
                                json(new GameListing(setups.catalog().games())))),
                Method.of("games.strategies", this::strategies, "game"),
                Method.onGame("games.rules", this::rules));
    }

    private Answer strategies(Fields params) {
        GameType<?, ?, ?> type = setups.catalog().game(params.text("game"));
        return new Answer.Now(
                json(new StrategyListing(type.id(), setups.catalog().strategies(type))));
    }

    private Answer rules(Fields params) {
        Game<?, ?, ?> game = setups.of(params).game();
        List<Json> keys = game.rules().keys().stream()
                .map(key -> Json.object()
                        .put("key", key.name())
                        .put("allowed", key.type().toString())
                        .put("description", key.description()))
                .toList();
        return new Answer.Now(Json.object()
                .put("game", game.type().id())
                .put("revision", game.rules().revision())
                .put("help", game.type().help())
                .put("rules", json(new RulesListing(game)))
                .put("keys", keys)
                .put("cards", game.allCards())
                .put("metrics", game.metrics())
                .put("seatCount", game.seatCount())
                .put("seatsCompete", game.seatsCompete())
                .put("warnings", game.warnings()));
    }

    private static Object json(Listing listing) {
        StringWriter text = new StringWriter();
        listing.printJson(new PrintWriter(text));
        return Objects.requireNonNull(JsonReader.read(text.toString()));
    }
}
