package io.dungeonsim.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * A named, versioned strategy that a game or a plug-in offers, before its options are chosen. It is immutable.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class StrategyType<M, V> {
    private static final int USUAL_GAMES = 10_000;

    static final StrategyOption MISTAKES =
            StrategyOption.share("mistakes", "the chance of a random move in place of the strategy's own");
    static final StrategyOption NEAR_BEST =
            StrategyOption.share("near-best", "the chance of the next-best move in place of the strategy's own");

    private final String name;
    private final int version;
    private final String description;
    private final boolean clairvoyant;
    private final boolean shared;
    private final int defaultGames;
    private final List<StrategyOption> options;
    private final List<Object> attachments;
    private final BiFunction<Game<M, V, ?>, StrategySpec<M, V>, Strategy<M, V>> factory;

    private StrategyType(Builder<M, V> builder) {
        name = builder.name;
        version = builder.version;
        description = builder.description;
        clairvoyant = builder.clairvoyant;
        shared = builder.shared;
        defaultGames = builder.defaultGames;
        List<StrategyOption> all = new ArrayList<>(builder.options);
        // A plug-in may have an option of this name from before it was shared.
        if (all.stream().noneMatch(option -> Spelling.same(option.name(), NEAR_BEST.name()))) {
            all.add(NEAR_BEST);
        }
        all.add(MISTAKES);
        options = List.copyOf(all);
        attachments = List.copyOf(builder.attachments);
        factory = builder.factory;
    }

    private StrategyType(StrategyType<M, V> own, StrategyType<M, V> beside) {
        name = own.name;
        version = own.version;
        description = own.description;
        clairvoyant = own.clairvoyant || beside.clairvoyant;
        shared = own.shared;
        defaultGames = Math.min(own.defaultGames, beside.defaultGames);
        options = own.options;
        attachments = own.attachments;
        factory = own.factory;
    }

    /**
     * Starts declaring a strategy. The factory is called with the game and the chosen options, once for each worker and,
     * where seats compete, for each seat.
     */
    public static <M, V> Builder<M, V> builder(
            String name, BiFunction<Game<M, V, ?>, StrategySpec<M, V>, Strategy<M, V>> factory) {
        return new Builder<>(name, false, factory);
    }

    /** Starts declaring a strategy that sees everything, and is labelled so. */
    public static <M, V> Builder<M, V> clairvoyantBuilder(
            String name, BiFunction<Game<M, V, ?>, StrategySpec<M, V>, ClairvoyantStrategy<M, V>> factory) {
        return new Builder<>(name, true, (game, spec) -> new ClairvoyantAdapter<>(factory.apply(game, spec)));
    }

    /** Returns the name, such as {@code greedy}. */
    public String name() {
        return name;
    }

    /** Returns the version, which rises whenever the strategy's play changes. */
    public int version() {
        return version;
    }

    /** Returns how it plays, in one line. */
    public String description() {
        return description;
    }

    /** Returns whether it sees hidden cards and future chance. */
    public boolean isClairvoyant() {
        return clairvoyant;
    }

    /** Returns how many games a run plays when it is not told. */
    public int defaultGames() {
        return defaultGames;
    }

    /** Returns the default for a question that plays many batches, such as a comparison: at most 10,000. */
    public int defaultGamesPerBatch() {
        return Math.min(defaultGames, USUAL_GAMES);
    }

    /** Returns the options, {@code mistakes} last. */
    public List<StrategyOption> options() {
        return options;
    }

    /** Returns the first object of a class that was {@linkplain Builder#attach attached}. */
    public <T> Optional<T> attachment(Class<T> kind) {
        return attachments.stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }

    /** Returns the type of an instance that its caller owns, so that no bot closes it. */
    static <M, V> StrategyType<M, V> sharing(Strategy<M, V> instance) {
        Builder<M, V> builder = builder("custom", (game, spec) -> instance);
        builder.shared = true;
        return builder.build();
    }

    /** Returns this type as slow and as clairvoyant as it is with another in the same game. */
    StrategyType<M, V> beside(StrategyType<M, V> other) {
        return new StrategyType<>(this, other);
    }

    @SuppressWarnings("unchecked") // An observer vouches for the types of what it hears.
    Player<M, V> newPlayer(Game<M, V, ?> game, StrategySpec<M, V> spec, List<Integer> seats) {
        Strategy<M, V> strategy = factory.apply(game, spec);
        Object instance = strategy instanceof ClairvoyantAdapter<M, V> adapter ? adapter.strategy() : strategy;
        AutoCloseable resource = instance instanceof AutoCloseable own && !shared ? own : null;
        double nearBest = options.contains(NEAR_BEST) ? spec.share(NEAR_BEST) : 0;
        if (nearBest > 0) {
            NearBestStrategy<M, V> near =
                    new NearBestStrategy<>(strategy, nearBest, new NextBestMove<>(game), resource);
            strategy = near;
            resource = near::close;
        }
        double mistakes = spec.share(MISTAKES);
        return new Player<>(
                seats,
                mistakes > 0 ? new MistakeProneStrategy<>(strategy, mistakes) : strategy,
                instance instanceof GameObserver<?, ?> observer ? (GameObserver<V, Object>) observer : null,
                resource);
    }

    private record ClairvoyantAdapter<M, V>(ClairvoyantStrategy<M, V> strategy) implements IndexStrategy<M, V> {
        @Override
        public int chooseIndex(Decision<M, V> decision, Rng random) {
            return strategy.chooseIndex(decision, decision.truth(), random);
        }

        @Override
        public void forget() {
            strategy.forget();
        }
    }

    /**
     * Declares a strategy.
     *
     * @param <M> the typed move
     * @param <V> the view
     */
    public static final class Builder<M, V> {
        private final String name;
        private final boolean clairvoyant;
        private final BiFunction<Game<M, V, ?>, StrategySpec<M, V>, Strategy<M, V>> factory;
        private final List<StrategyOption> options = new ArrayList<>();
        private final List<Object> attachments = new ArrayList<>();
        private boolean shared;
        private int version = 1;
        private String description = "";
        private int defaultGames = USUAL_GAMES;

        private Builder(
                String name,
                boolean clairvoyant,
                BiFunction<Game<M, V, ?>, StrategySpec<M, V>, Strategy<M, V>> factory) {
            this.name = name;
            this.clairvoyant = clairvoyant;
            this.factory = factory;
        }

        /** Sets the version; the default is 1. Keep listing each released version beside the new one. */
        public Builder<M, V> version(int version) {
            this.version = version;
            return this;
        }

        /** Says how it plays, in one line. */
        public Builder<M, V> description(String description) {
            this.description = description;
            return this;
        }

        /** Sets how many games a run plays when it is not told, in place of 10,000. A few seconds' worth suits most. */
        public Builder<M, V> defaultGames(int games) {
            defaultGames = games;
            return this;
        }

        /** Adds an option. */
        public Builder<M, V> option(StrategyOption option) {
            options.add(option);
            return this;
        }

        /** Attaches an immutable object that tools can ask for, such as the weights of a bot that learns. */
        public Builder<M, V> attach(Object attachment) {
            attachments.add(attachment);
            return this;
        }

        /** Returns the declared strategy. */
        public StrategyType<M, V> build() {
            return new StrategyType<>(this);
        }
    }
}
