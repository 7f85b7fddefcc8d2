package io.dungeonsim.app.serve;

import io.dungeonsim.app.control.CommandFailedException;
import io.dungeonsim.app.control.GameGuard;
import io.dungeonsim.app.jobs.OddsJob;
import io.dungeonsim.app.protocol.Fields;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.game.Match;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** The methods that start, play and ask about matches. */
final class MatchMethods {
    private static final int MOST_OPEN = 10_000;
    private static final String MATCH = "match";
    private static final String SEAT = "seat";

    private final Setups setups;
    private final Handles<HostedMatch<?, ?, ?>> matches = new Handles<>(MATCH, MOST_OPEN);

    MatchMethods(Setups setups) {
        this.setups = setups;
    }

    List<Method> all() {
        return List.of(
                Method.onGame("match.start", this::start, "seed", SEAT),
                Method.of("match.load", this::load, "replay", SEAT),
                Method.of("match.view", this::view, MATCH, SEAT, "eventsFrom"),
                Method.of("match.play", this::play, MATCH, SEAT, "move"),
                Method.of("match.undo", this::undo, MATCH, SEAT),
                Method.of("match.save", params -> saved(matches.get(params).match()), MATCH),
                Method.of(
                        "match.hint", params -> hint(matches.get(params), params), MATCH, SEAT, "strategy", "timeout"),
                Method.of(
                        "match.odds",
                        params -> odds(matches.get(params), params),
                        MATCH,
                        SEAT,
                        "strategy",
                        "seats",
                        "seed",
                        "games",
                        "threads",
                        "timeout"),
                Method.of("match.close", this::close, MATCH));
    }

    // The text, and not an object, since a JavaScript host would round a long seed in one.
    static Answer saved(Match<?, ?, ?> match) {
        return new Answer.Now(Json.object().put("replay", match.save()));
    }

    private Answer start(Fields params) {
        return open(new HostedMatch<>(setups.of(params).game().start(Setups.seed(params))), params);
    }

    private Answer load(Fields params) {
        Replay replay = Replay.parse(Setups.fileText(params.get("replay")), "replay");
        return open(HostedMatch.load(setups.catalog().game(replay.gameId()), replay), params);
    }

    private Answer open(HostedMatch<?, ?, ?> hosted, Fields params) {
        return new Answer.Now(hosted.position(hosted.seat(params), 0).put(MATCH, matches.add(hosted)));
    }

    private Answer view(Fields params) {
        HostedMatch<?, ?, ?> hosted = matches.get(params);
        int eventsFrom = params.integer("eventsFrom", 0, Integer.MAX_VALUE, Integer.MAX_VALUE);
        return numbered(hosted.position(hosted.seat(params), eventsFrom), params);
    }

    private Answer play(Fields params) {
        HostedMatch<?, ?, ?> hosted = matches.get(params);
        return numbered(hosted.play(hosted.seat(params), params.text("move")), params);
    }

    private Answer undo(Fields params) {
        HostedMatch<?, ?, ?> hosted = matches.get(params);
        return numbered(hosted.undo(hosted.seat(params)), params);
    }

    private Answer close(Fields params) {
        matches.remove(params);
        return new Answer.Now(Json.object());
    }

    private Answer numbered(Json position, Fields params) {
        return new Answer.Now(position.put(MATCH, matches.number(params)));
    }

    private <M, V, E> Answer hint(HostedMatch<M, V, E> hosted, Fields params) {
        hosted.requireTurn(hosted.seat(params));
        StrategySpec<M, V> adviser = setups.strategy(hosted.match().game().type(), params);
        Optional<Duration> timeout = BatchMethods.timeout(params);
        Supplier<Match<M, V, E>> position = hosted.snapshot();
        return new Answer.Later(request -> {
            Match<M, V, E> match = position.get();
            GameGuard guard = new GameGuard(timeout, request);
            Bot<M, V> bot = adviser.newBot(match.game());
            try {
                return Json.object()
                        .put("move", guard.run(match.seed(), () -> String.valueOf(bot.choose(match))))
                        .put("strategy", adviser.label())
                        .put("clairvoyant", adviser.type().isClairvoyant());
            } catch (TimeoutException late) {
                throw new CommandFailedException("the hint took longer than \"timeout\" allows", late);
            } finally {
                guard.close(bot);
            }
        });
    }

    private <M, V, E> Answer odds(HostedMatch<M, V, E> hosted, Fields params) {
        int seat = hosted.seat(params);
        StrategySpec<M, V> lineup = setups.lineup(hosted.match().game().type(), params);
        lineup.requireSeatsOf(hosted.match().game());
        StrategySpec<M, V> players = hosted.match().game().seatsCompete() ? lineup.askingAbout(seat) : lineup;
        var batch = BatchMethods.request(params, BatchMethods.threads(params));
        Supplier<Match<M, V, E>> position = hosted.snapshot();
        return new Answer.Later(request -> new OddsJob<>(position.get(), players, MATCH, Optional.empty())
                .run(batch, request)
                .json());
    }
}
