package io.dungeonsim.strategy;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import com.google.common.base.Splitter;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.internal.Backports;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The strategies that can play a game, by name: {@code random}, the game's own, those of plug-ins, and {@code mcts}. A
 * game or a plug-in may list several versions of one name. The bare name then means the newest.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class Strategies<M, V> {
    private final List<StrategyType<M, V>> gamesOwn;
    private final List<List<StrategyType<M, V>>> plugins;
    private final Map<String, Integer> pinned;
    // By folded name, each list from the oldest version to the newest.
    private final Map<String, List<StrategyType<M, V>>> versions = new LinkedHashMap<>();

    private Strategies(
            List<StrategyType<M, V>> gamesOwn, List<List<StrategyType<M, V>>> plugins, Map<String, Integer> pinned) {
        this.gamesOwn = gamesOwn;
        this.plugins = plugins;
        this.pinned = pinned;
        add(List.of(StrategyType.<M, V>builder("random", (compiled, spec) -> new Uniform<>())
                .description("picks any legal move, each as likely as the next")
                .build()));
        add(gamesOwn);
        plugins.forEach(this::add);
        List<StrategyType<M, V>> oldest = gamesOwn.stream()
                .filter(this::existedWhenPinned)
                .map(type -> versions(type.name()).get(0))
                .collect(toUnmodifiableList());
        // The game's slowest strategy tells how heavy the game is.
        int games = oldest.stream().mapToInt(StrategyType::defaultGames).min().orElse(10_000);
        add(List.of(OpenLoopMcts.type(this, Math.max(20, games / 20)), Mcts.type(this, Math.max(20, games / 20))));
    }

    /** Returns the strategies that come with the core and the game. */
    public static <M, V> Strategies<M, V> of(GameType<M, V, ?> game) {
        return new Strategies<>(game.strategies(), List.of(), Map.of());
    }

    /**
     * Returns those strategies, and the ones that a class loader's {@link StrategyPlugin}s offer.
     *
     * @throws BadInputException if a plug-in cannot be loaded, or takes a name that is in use
     */
    @SuppressWarnings("unchecked") // A plug-in vouches for the types of what it offers.
    public static <M, V> Strategies<M, V> of(GameType<M, V, ?> game, ClassLoader plugins) {
        List<List<StrategyType<M, V>>> added = new ArrayList<>();
        try {
            for (StrategyPlugin plugin : ServiceLoader.load(StrategyPlugin.class, plugins)) {
                added.add(plugin.strategies(game.id()).stream()
                        .map(type -> (StrategyType<M, V>) type)
                        .collect(toUnmodifiableList()));
            }
        } catch (ServiceConfigurationError | LinkageError broken) {
            throw new BadInputException("a strategy plug-in cannot be loaded: " + broken.getMessage(), broken);
        }
        return new Strategies<>(game.strategies(), added, Map.of());
    }

    /**
     * Returns these strategies with the defaults of an earlier release, given the newest version of each name in it. A
     * bare name then means that version, and a strategy that the game has gained since changes no default.
     */
    public Strategies<M, V> pinnedTo(Map<String, Integer> newestThen) {
        Map<String, Integer> folded = new LinkedHashMap<>();
        newestThen.forEach((name, version) -> folded.put(Spelling.fold(name), version));
        return new Strategies<>(gamesOwn, plugins, folded);
    }

    /** Returns every strategy once, in the version that its bare name means. */
    public List<StrategyType<M, V>> all() {
        return versions.values().stream().map(this::current).collect(toUnmodifiableList());
    }

    /**
     * Returns every version of a strategy, the oldest first.
     *
     * @throws BadInputException if there is no such strategy
     */
    public List<StrategyType<M, V>> versions(String name) {
        List<StrategyType<M, V>> found = versions.get(Spelling.fold(name));
        if (found == null) {
            throw new BadInputException(Spelling.unknown(
                    "strategy", name, all().stream().map(StrategyType::name).collect(toUnmodifiableList())));
        }
        return found;
    }

    /** Returns {@code expert}, or {@code greedy} in a game without one, or else {@code random}. */
    public StrategySpec<M, V> standard() {
        return StrategySpec.of(Stream.of("expert", "greedy")
                .flatMap(name -> Backports.stream(Optional.ofNullable(versions.get(name))))
                .map(this::current)
                .filter(this::existedWhenPinned)
                .findFirst()
                .orElseGet(() -> current(versions("random"))));
    }

    /**
     * Returns the strategy that a text selects: {@code NAME[@VERSION][:OPTION=VALUE,...]}, or a {@link Lineups line-up}.
     *
     * @throws BadInputException if this build has no such strategy, version or option
     */
    public StrategySpec<M, V> parse(String text) {
        return Lineups.read(text, one -> parse(one, this::current));
    }

    /** Reads a strategy that another plays with. A bare name means the oldest version, so that the other never changes. */
    StrategySpec<M, V> parseHelper(String text) {
        return parse(text, known -> known.get(0));
    }

    /** Returns a bot for the strategy that the option {@code rollout} of a search names. */
    Bot<M, V> newRolloutBot(Game<M, V, ?> game, StrategySpec<M, V> search) {
        StrategySpec<M, V> chosen = parseHelper(search.text("rollout"));
        if (chosen.type().name().equals(search.type().name())) {
            throw new BadInputException("strategy mcts, option rollout: mcts cannot be its own rollout");
        }
        return chosen.newBot(game);
    }

    private StrategySpec<M, V> parse(String text, Function<List<StrategyType<M, V>>, StrategyType<M, V>> ifBare) {
        List<String> parts = Splitter.on(':').limit(2).trimResults().splitToList(text);
        List<String> title = Splitter.on('@').limit(2).trimResults().splitToList(parts.get(0));
        List<StrategyType<M, V>> known = versions(title.get(0));
        StrategyType<M, V> type = title.size() == 1
                ? ifBare.apply(known)
                : version(known, title.get(1)).orElseThrow(() -> missing(known, parts.get(0)));
        return parts.size() == 1 ? StrategySpec.of(type) : StrategySpec.of(type).withOptions(parts.get(1));
    }

    private StrategyType<M, V> current(List<StrategyType<M, V>> known) {
        return Optional.ofNullable(pinned.get(Spelling.fold(known.get(0).name())))
                .flatMap(number -> version(known, number.toString()))
                .orElse(known.get(known.size() - 1));
    }

    private Optional<StrategyType<M, V>> version(List<StrategyType<M, V>> known, String number) {
        return known.stream()
                .filter(type -> Integer.toString(type.version()).equals(number))
                .findFirst();
    }

    private boolean existedWhenPinned(StrategyType<M, V> type) {
        return pinned.isEmpty() || pinned.containsKey(Spelling.fold(type.name())) || !gamesOwn.contains(type);
    }

    private BadInputException missing(List<StrategyType<M, V>> known, String typed) {
        String offered =
                known.stream().map(type -> StrategySpec.of(type).toString()).collect(Collectors.joining(" and "));
        return new BadInputException("this build has " + offered + ", not " + Spelling.quote(typed)
                + "; use the release that has it, or a saved replay file");
    }

    // All versions of a name come from one source, so that a plug-in cannot change what a game's name means.
    private void add(List<StrategyType<M, V>> source) {
        Map<String, List<StrategyType<M, V>>> byName = source.stream()
                .collect(Collectors.groupingBy(
                        type -> Spelling.fold(type.name()), LinkedHashMap::new, Collectors.toList()));
        byName.forEach((name, types) -> {
            types.sort(Comparator.comparingInt(StrategyType::version));
            boolean repeated =
                    types.stream().map(StrategyType::version).distinct().count() < types.size();
            if (repeated || versions.putIfAbsent(name, List.copyOf(types)) != null) {
                throw new BadInputException("two strategies are called "
                        + Spelling.quote(types.get(0).name()));
            }
        });
    }

    private static final class Uniform<M, V> implements IndexStrategy<M, V> {
        @Override
        public int chooseIndex(Decision<M, V> decision, Rng random) {
            return random.below(decision.moveCount());
        }
    }
}
