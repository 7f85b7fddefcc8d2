package io.dungeonsim.lab;

import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Progress;
import io.dungeonsim.statistics.internal.StoppingSchedule;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.Strategy;
import io.dungeonsim.strategy.StrategySpec;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Asks balance questions about a baseline: a game under some rules, played by a strategy.
 *
 * <pre>{@code
 * Comparison result = Lab.of(game, strategy).seeds(1, 10_000).compare().vs("player.hp=18").run();
 * }</pre>
 *
 * <p>This is a builder: each option changes it and returns it, and one lab can ask any number of questions. Every arm's
 * rules are checked before the first game, and a mistake throws a {@link BadInputException}. Answers are the same on any
 * number of threads. Callbacks come on the thread that calls {@code run()}.
 */
public final class Lab {
    Baseline<?, ?> baseline;
    Scenario scenario = Scenario.USUAL;
    long firstSeed = 1;
    /** The number of games, or 0 for each question's default. */
    long games;
    /** The margin to play to, or 0. */
    double margin;

    private Backend backend = Backend.threads();
    private @Nullable Duration timeout;
    Consumer<? super Progress> progress = ignored -> {};
    BooleanSupplier cancelled = () -> false;

    @Nullable
    BiConsumer<? super Variant, ? super GameRow> rows;

    BiFunction<Game<?, ?, ?>, StrategySpec<?, ?>, StrategySpec<?, ?>> adapter = (game, strategy) -> strategy;

    private Lab(Baseline<?, ?> baseline) {
        this.baseline = baseline;
    }

    /** Starts from a game played by a declared strategy. */
    public static <M, V> Lab of(Game<M, V, ?> game, StrategySpec<M, V> strategy) {
        return of(game, strategy, Strategies.of(game.type())::parse);
    }

    /** Starts from a game and a strategy. The function finds the strategy that {@code strategy=NAME} names. */
    public static <M, V> Lab of(
            Game<M, V, ?> game, StrategySpec<M, V> strategy, Function<String, StrategySpec<M, V>> known) {
        return new Lab(new Baseline<>(game, strategy, known));
    }

    /** Starts from a game played by a strategy that keeps no state, since all threads share it. */
    public static <M, V> Lab of(Game<M, V, ?> game, Strategy<M, V> stateless) {
        return of(game, StrategySpec.of(stateless));
    }

    /**
     * Sets how {@code preset=NAME} builds its rules from the names of presets. By default the presets are applied on
     * top of the baseline's rules.
     */
    public Lab presets(Function<List<String>, Rules> rulesUnder) {
        baseline = baseline.withPresetRules(rulesUnder);
        return this;
    }

    /**
     * Lets a function choose who plays each arm, given its game and strategy, such as a bot that it trains for those
     * rules. It is called before each batch that the arm is in, and must give the same answer each time. A {@link Variant}
     * keeps the strategy that was asked for.
     */
    public Lab adapt(BiFunction<Game<?, ?, ?>, StrategySpec<?, ?>, StrategySpec<?, ?>> player) {
        adapter = player;
        return this;
    }

    /**
     * Sets where every arm's games start, and which defined metrics they report. Set it before a question names such a
     * metric. With a list of deals, each arm plays them all, or at most the count given to {@link #seeds}.
     */
    public Lab scenario(Scenario played) {
        scenario = played;
        return this;
    }

    /** Has each arm play the seeds from {@code first} to {@code first + count - 1}; fewer where it may stop early. */
    public Lab seeds(long first, long count) {
        if (count < 1) {
            throw new BadInputException("the number of games is " + count + "; it must be at least 1");
        }
        games = count;
        return firstSeed(first);
    }

    /** Starts at a seed, leaving the number of games as it is. The default is 1. */
    public Lab firstSeed(long first) {
        firstSeed = first;
        return this;
    }

    /**
     * Plays until the interval has at most this margin, such as 0.005. The margin applies to each difference in a
     * comparison or a ranking, to each cell's win rate in a sweep, and to the confirmation's win rate in tuning. A count
     * given to {@link #seeds} is then the most to play. {@link #find} ignores it.
     */
    public Lab precision(double margin) {
        this.margin = StoppingSchedule.checkMargin(margin);
        return this;
    }

    /** Plays on a number of threads; the default is one for each processor. */
    public Lab threads(int count) {
        return backend(Backend.threads(count));
    }

    /** Hands the work to a backend in place of local threads. */
    public Lab backend(Backend backend) {
        this.backend = backend;
        return this;
    }

    /** Counts a game that runs longer than a limit as crashed, with the cause {@code timeout}, and goes on. */
    public Lab timeout(Duration limit) {
        timeout = limit;
        return this;
    }

    /** Reports progress several times a second. */
    public Lab onProgress(Consumer<? super Progress> listener) {
        progress = listener;
        return this;
    }

    /**
     * Passes each game to a listener, in seed order for each variant. {@link #tune} passes only the confirmation's games,
     * and {@link #find} only the matches.
     */
    public Lab onGame(BiConsumer<? super Variant, ? super GameRow> listener) {
        rows = listener;
        return this;
    }

    /** Stops with a partial answer once a test returns true. Interrupting the calling thread does the same. */
    public Lab cancelWhen(BooleanSupplier test) {
        cancelled = test;
        return this;
    }

    /** Asks what some changes do. */
    public Compare compare() {
        return new Compare(this);
    }

    /** Asks how the result moves across a grid of values. */
    public Sweep sweep() {
        return new Sweep(this);
    }

    /** Asks which values give a target result. */
    public Tune tune() {
        return new Tune(this);
    }

    /** Asks which parts of the game matter most. */
    public Impact impact() {
        return new Impact(this);
    }

    /** Asks for games in which something happens. */
    public Find find() {
        return new Find(this);
    }

    /** Asks which strategy is strongest, in a game whose seats compete. The lab's own strategy takes no part. */
    public Tournament tournament() {
        return new Tournament(this);
    }

    Backend timedBackend() {
        return timeout == null ? backend : backend.withTimeout(timeout);
    }

    long usualGames() {
        return baseline.unchanged().strategy().type().defaultGamesPerBatch();
    }

    long gamesOr(long otherwise) {
        OptionalLong deals = scenario.dealsFrom(firstSeed);
        return games > 0 ? Math.min(games, deals.orElse(games)) : deals.orElse(otherwise);
    }

    Measure measure(String name) {
        return Measure.named(name, baseline.game, scenario);
    }

    /** Returns the most games that an arm may play. With a precision and no count, that is every seed there is. */
    long mostGames(long usual) {
        return gamesOr(margin > 0 ? StoppingSchedule.seedsFrom(firstSeed) : usual);
    }
}
