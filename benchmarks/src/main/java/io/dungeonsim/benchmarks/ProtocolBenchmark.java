package io.dungeonsim.benchmarks;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.serve.Server;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Bot;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.TearDown;

/** Measures both protocols on Scoundrel. An operation is one move. */
public class ProtocolBenchmark extends BenchmarkDefaults {
    private static final int GAMES = 1024;

    /** A bot in Python that plays the last legal move, so this needs {@code python3}. */
    @org.openjdk.jmh.annotations.State(Scope.Thread)
    public static class OutsideBot {
        private static final String COMMAND = "exec:python3 -c 'import json, sys; [print(json.dumps({\"move\": "
                + "m[\"legal\"][-1]}), flush=True) for m in map(json.loads, sys.stdin) if m[\"type\"] == \"decide\"]'";

        private final Catalog catalog = Catalog.open(List.of());
        private final Runnable move = mover(catalog.game("scoundrel"));

        private <M, V, E> Runnable mover(GameType<M, V, E> type) {
            Game<M, V, E> game = type.compile(type.schema().defaults());
            Bot<M, V> bot = catalog.strategy(type, COMMAND).newBot(game);
            State<M, V, E> state = game.newState();
            return new Runnable() {
                private long seed;
                private int decisions;

                @Override
                public void run() {
                    if (decisions == 0) {
                        bot.newGame(++seed);
                        state.reset(seed, bot.listener());
                    }
                    state.apply(bot.choose(state, decisions++), bot.listener());
                    if (state.isOver()) {
                        bot.endGame(state);
                        decisions = 0;
                    }
                }
            };
        }

        /** Stops the bot. */
        @TearDown
        public void close() {
            catalog.close();
        }
    }

    /** A host in this process, which plays the first legal action in each game of one environment. */
    @org.openjdk.jmh.annotations.State(Scope.Thread)
    public static class Host {
        // Fleeing, and two actions for each of a room's four cards.
        private static final int ACTIONS = 9;

        private byte[] frame = {};
        private final Server server = new Server(Catalog.open(List.of()), List.of(), "", new OutputStream() {
            @Override
            public void write(int value) {}

            @Override
            public void write(byte[] bytes) {
                frame = bytes;
            }
        });

        /** Opens the environment. */
        public Host() {
            call("env.open", "\"game\":\"scoundrel\",\"count\":" + GAMES);
            call(
                    "env.reset",
                    "\"env\":1,\"binary\":true,\"seeds\":"
                            + LongStream.range(0, GAMES).boxed().toList());
        }

        private void step() {
            StringBuilder actions = new StringBuilder("\"env\":1,\"binary\":true,\"actions\":");
            for (int game = 0; game < GAMES; game++) {
                int mask = frame.length - (GAMES - game) * ACTIONS;
                int action = 0;
                while (frame[mask + action] == 0) {
                    action++;
                }
                actions.append(game == 0 ? '[' : ',').append(action);
            }
            call("env.step", actions + "]");
        }

        private void call(String method, String params) {
            String line = "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"" + method + "\",\"params\":{" + params + "}}";
            server.serve(new ByteArrayInputStream(line.getBytes(StandardCharsets.UTF_8)));
        }
    }

    @Benchmark
    public void outsideBot(OutsideBot bot) {
        bot.move.run();
    }

    @Benchmark
    @OperationsPerInvocation(GAMES)
    public void environmentStep(Host host) {
        host.step();
    }
}
