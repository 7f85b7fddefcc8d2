package io.dungeonsim.app.serve;

import io.dungeonsim.app.batch.BatchRequest;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.jobs.JobRequest;
import io.dungeonsim.app.jobs.RunJob;
import io.dungeonsim.app.protocol.Fields;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.strategy.StrategySpec;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The method that plays many games, as {@code dungeonsim run} does. It writes no file. */
record BatchMethods(Setups setups) {
    private static final int MOST_THREADS = 1024;
    private static final double MOST_SECONDS = 1e6;

    List<Method> all() {
        return List.of(Method.onGame(
                "batch.run",
                params -> run(setups.of(params), params),
                "strategy",
                "seats",
                "seat",
                "seed",
                "games",
                "threads",
                "timeout",
                "rows"));
    }

    static Backend threads(Fields params) {
        int threads = params.integer("threads", 1, MOST_THREADS, 0);
        return threads == 0 ? Backend.threads() : Backend.threads(threads);
    }

    static BatchRequest request(Fields params, Backend backend) {
        return BatchRequest.of(
                backend, Setups.seed(params), params.findWhole("games", 1, Long.MAX_VALUE), timeout(params));
    }

    static Optional<Duration> timeout(Fields params) {
        return params.find("timeout").map(value -> {
            double seconds = value instanceof Number number ? number.doubleValue() : 0;
            if (seconds < 0.001 || seconds > MOST_SECONDS) {
                throw Fields.error("timeout", "must be a number of seconds from 0.001 to 1000000");
            }
            return Duration.ofMillis(Math.round(seconds * 1000));
        });
    }

    private <M, V, E> Answer run(Setup<M, V, E> setup, Fields params) {
        StrategySpec<M, V> lineup = setups.lineup(setup.type(), params);
        int seat = params.integer("seat", 0, Integer.MAX_VALUE, -1);
        StrategySpec<M, V> players = seat < 0 ? lineup : lineup.askingAbout(seat);
        players.requireSeatsOf(setup.game());
        Backend threads = threads(params);
        boolean withRows = params.flag("rows");
        return new Answer.Later(running -> {
            BatchRequest batch = request(params, withRows ? new RowSender(threads, running) : threads);
            return new RunJob()
                    .run(JobRequest.of(setup.with(setup.game(), players), batch), running)
                    .json();
        });
    }
}
