package io.dungeonsim.app.serve;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.environment.Environment;
import io.dungeonsim.app.environment.Frame;
import io.dungeonsim.app.environment.Spaces;
import io.dungeonsim.app.environment.Task;
import io.dungeonsim.app.protocol.Fields;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.game.Game;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.stream.IntStream;

/** The methods that step many games at once by numbered actions, for reinforcement learning. */
final class EnvironmentMethods implements AutoCloseable {
    private static final int MOST_OPEN = 256;
    private static final int MOST_GAMES = 65_536;
    private static final String ENV = "env";

    private final Setups setups;
    private final Handles<Environment<?, ?>> environments = new Handles<>(ENV, MOST_OPEN);

    EnvironmentMethods(Setups setups) {
        this.setups = setups;
    }

    List<Method> all() {
        return List.of(
                Method.onGame(
                        "env.open", params -> open(setups.of(params), params), "count", "seat", "opponent", "reward"),
                Method.of("env.reset", this::reset, ENV, "seeds", "binary", "moves"),
                Method.of("env.step", this::step, ENV, "actions", "binary", "moves"),
                Method.of("env.board", this::board, ENV, "index"),
                Method.of("env.save", this::save, ENV, "index"),
                Method.of("env.close", this::closeOne, ENV));
    }

    @Override
    public void close() {
        environments.all().forEach(Environment::close);
    }

    private <M, V, E> Answer open(Setup<M, V, E> setup, Fields params) {
        Game<M, V, E> game = setup.game();
        if (!game.seatsCompete() && params.find("opponent").isPresent()) {
            throw Fields.error("opponent", "is only for a game whose seats compete");
        }
        int count = params.integer("count", 1, MOST_GAMES, 1);
        int seat = params.integer("seat", 0, Integer.MAX_VALUE, 0);
        // The learner's own seat needs no instance of the opponent, which may be a process.
        StrategySpec<M, V> opponents = setups.strategy(
                        game.type(), params.findText("opponent").orElse("random"))
                .withSeat(seat, setups.strategy(game.type(), "random"));
        Spaces<M, V> spaces = new Spaces<>(game);
        Task<M, V> task = new Task<>(
                game, spaces, seat, opponents, params.findText("reward").orElse(Task.PAYOFF));
        return new Answer.Now(Json.object()
                .put(ENV, environments.add(new Environment<>(task, count)))
                .put("observations", spaces.observationNames())
                .put("actions", spaces.actionNames()));
    }

    private Answer reset(Fields params) {
        Environment<?, ?> environment = environments.get(params);
        long[] seeds = oneForEachGame(environment, params, "seeds").stream()
                .mapToLong(seed -> Fields.whole("seeds", seed, Long.MIN_VALUE, Long.MAX_VALUE))
                .toArray();
        Form form = new Form(params);
        return form.answer(environment, environment.reset(seeds));
    }

    private Answer step(Fields params) {
        Environment<?, ?> environment = environments.get(params);
        List<?> given = oneForEachGame(environment, params, "actions");
        int[] actions = new int[given.size()];
        for (int i = 0; i < actions.length; i++) {
            actions[i] = (int) Fields.whole("actions", given.get(i), 0, environment.actionCount() - 1L);
        }
        Form form = new Form(params);
        return form.answer(environment, environment.step(actions));
    }

    private Answer board(Fields params) {
        Environment<?, ?> environment = environments.get(params);
        return new Answer.Now(Json.object().put("board", environment.board(index(environment, params))));
    }

    private Answer save(Fields params) {
        Environment<?, ?> environment = environments.get(params);
        return MatchMethods.saved(environment.match(index(environment, params)));
    }

    private Answer closeOne(Fields params) {
        environments.remove(params).close();
        return new Answer.Now(Json.object());
    }

    private static int index(Environment<?, ?> environment, Fields params) {
        return params.integer("index", 0, environment.count() - 1, 0);
    }

    private static List<?> oneForEachGame(Environment<?, ?> environment, Fields params, String name) {
        List<?> items = params.list(name);
        if (items.size() != environment.count()) {
            throw Fields.error(name, "must hold one for each game: " + environment.count() + ", not " + items.size());
        }
        return items;
    }

    /** How the host wants a frame. It is read before any game moves, so that a mistake in it changes nothing. */
    private record Form(boolean binary, boolean withMoves) {
        Form(Fields params) {
            this(params.flag("binary"), params.flag("moves"));
        }

        Answer answer(Environment<?, ?> environment, Frame frame) {
            Json result = Json.object();
            if (withMoves) {
                result.put(
                        "moves",
                        IntStream.range(0, environment.count())
                                .mapToObj(environment::moves)
                                .toList());
            }
            if (binary) {
                return new Answer.Binary(result.put("bytes", frame.bytes().length), frame);
            }
            frame.columns().forEach(result::put);
            return new Answer.Now(result);
        }
    }
}
