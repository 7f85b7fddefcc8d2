package io.dungeonsim.benchmarks;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.game.State;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Plays one game with one strategy for a benchmark. It uses the {@code official} preset if the game has one. */
final class GameRunner<M, V, E> {
    /** A power of two, so that a benchmark can cycle through the positions with a mask. */
    static final int POSITIONS = 256;

    final Game<M, V, E> game;
    final Bot<M, V> bot;
    private final StrategySpec<M, V> strategy;
    private final State<M, V, E> state;
    private final int decisionLimit;

    GameRunner(Game<M, V, E> game, String strategyName) {
        this.game = game;
        strategy = Strategies.of(game.type()).parse(strategyName);
        bot = strategy.newBot(game);
        state = game.newState();
        decisionLimit = game.rules().decisionLimit();
    }

    static GameRunner<?, ?, ?> of(String gameId, String strategy) {
        GameType<?, ?, ?> type = GameTypes.find(gameId, GameRunner.class.getClassLoader());
        Rules defaults = type.schema().defaults();
        boolean hasOfficial = type.schema().presets().containsKey("official");
        return new GameRunner<>(type.compile(hasOfficial ? defaults.withPreset("official") : defaults), strategy);
    }

    GameRunner<M, V, E> with(String otherStrategy) {
        return new GameRunner<>(game, otherStrategy);
    }

    /** Runs every game for a while, so that shared call sites have seen several types. */
    static void playEveryGame() {
        for (GameType<?, ?, ?> type : GameTypes.all(GameRunner.class.getClassLoader())) {
            of(type.id(), "random").simulation().seeds(1, 20_000).threads(1).run();
        }
    }

    Simulation simulation() {
        return Simulation.of(game, strategy);
    }

    /** Plays a seed to its end and returns the number of moves. */
    int play(long seed) {
        return play(seed, code -> {});
    }

    /** Plays a seed to its end, reporting each move before it is made. */
    int play(long seed, IntConsumer moves) {
        state.reset(seed, null);
        bot.newGame(seed);
        int decisions = 0;
        while (!state.isOver() && decisions < decisionLimit) {
            int code = bot.choose(state, decisions++);
            moves.accept(code);
            state.apply(code, null);
        }
        return decisions;
    }

    /** Returns live positions from all stages of this strategy's games. */
    List<State<M, V, E>> positions() {
        List<State<M, V, E>> positions = new ArrayList<>();
        for (long seed = 1; positions.size() < 8 * POSITIONS; seed++) {
            play(seed, code -> {
                State<M, V, E> copy = game.newState();
                copy.copyFrom(state);
                positions.add(copy);
            });
        }
        return IntStream.range(0, POSITIONS).mapToObj(i -> positions.get(8 * i)).toList();
    }
}
