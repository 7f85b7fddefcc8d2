package io.dungeonsim.strategy;

import com.google.common.base.Splitter;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/**
 * The strategies that can play a game, by name: {@code random}, the game's own, those of plug-ins, and {@code mcts}.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class Strategies<M, V> {
    private final List<StrategyType<M, V>> types = new ArrayList<>();

    private Strategies(GameType<M, V, ?> game, List<StrategyType<M, V>> added) {
        add(StrategyType.<M, V>builder("random", (compiled, spec) -> new Uniform<>())
                .description("picks any legal move, each as likely as the next")
                .build());
        game.strategies().forEach(this::add);
        added.forEach(this::add);
        add(Mcts.type(this, game.strategies()));
    }

    /** Returns the strategies that come with the core and the game. */
    public static <M, V> Strategies<M, V> of(GameType<M, V, ?> game) {
        return new Strategies<>(game, List.of());
    }

    /**
     * Returns those strategies, and the ones that a class loader's {@link StrategyPlugin}s offer.
     *
     * @throws BadInputException if a plug-in cannot be loaded, or takes a name that is in use
     */
    @SuppressWarnings("unchecked") // A plug-in vouches for the types of what it offers.
    public static <M, V> Strategies<M, V> of(GameType<M, V, ?> game, ClassLoader plugins) {
        List<StrategyType<M, V>> added = new ArrayList<>();
        try {
            for (StrategyPlugin plugin : ServiceLoader.load(StrategyPlugin.class, plugins)) {
                plugin.strategies(game.id()).forEach(type -> added.add((StrategyType<M, V>) type));
            }
        } catch (ServiceConfigurationError | LinkageError broken) {
            throw new BadInputException("a strategy plug-in cannot be loaded: " + broken.getMessage(), broken);
        }
        return new Strategies<>(game, added);
    }

    /** Returns every strategy. */
    public List<StrategyType<M, V>> all() {
        return List.copyOf(types);
    }

    /** Returns {@code expert}, or {@code greedy} in a game without one, or else {@code random}. */
    public StrategySpec<M, V> standard() {
        return StrategySpec.of(named("expert").or(() -> named("greedy")).orElse(types.get(0)));
    }

    /**
     * Returns the strategy that a text selects: {@code NAME[@VERSION][:OPTION=VALUE,...]}.
     *
     * @throws BadInputException if this build has no such strategy, version or option
     */
    public StrategySpec<M, V> parse(String text) {
        List<String> parts = Splitter.on(':').limit(2).trimResults().splitToList(text);
        List<String> title = Splitter.on('@').limit(2).trimResults().splitToList(parts.get(0));
        StrategyType<M, V> type = named(title.get(0))
                .orElseThrow(() -> new BadInputException(Spelling.unknown(
                        "strategy",
                        title.get(0),
                        types.stream().map(StrategyType::name).toList())));
        if (title.size() == 2 && !title.get(1).equals(Integer.toString(type.version()))) {
            throw new BadInputException("this build has " + type.name() + "@" + type.version() + ", not "
                    + Spelling.quote(parts.get(0)) + ", and would play another game; use a saved replay file");
        }
        return parts.size() == 1 ? StrategySpec.of(type) : StrategySpec.of(type).withOptions(parts.get(1));
    }

    private Optional<StrategyType<M, V>> named(String name) {
        return types.stream().filter(type -> Spelling.same(type.name(), name)).findFirst();
    }

    private void add(StrategyType<M, V> type) {
        if (named(type.name()).isPresent()) {
            throw new BadInputException("two strategies are called " + Spelling.quote(type.name()));
        }
        types.add(type);
    }

    private static final class Uniform<M, V> implements IndexStrategy<M, V> {
        @Override
        public int chooseIndex(Decision<M, V> decision, Rng random) {
            return random.below(decision.moveCount());
        }
    }
}
