package io.dungeonsim.lab;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.SeatMetrics;
import io.dungeonsim.strategy.StrategySpec;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The game and strategy that a lab starts from. It turns typed changes into variants of them. */
final class Baseline<M, V> {
    static final String STRATEGY = "strategy";
    // The command of an outside bot has spaces of its own, so it takes the rest of the text.
    private static final Pattern COMMAND = Pattern.compile("(?<!\\S)([^\\s=]+)=exec:.*");
    private static final String OPTION = STRATEGY + ".";
    private static final String PRESET = "preset";
    private static final Pattern SEAT = Pattern.compile("seat\\.([0-9]{1,9})(?:\\.(.+))?");
    private static final String NO_PRESET = "none";

    final Game<M, V, ?> game;
    private final Function<List<String>, Rules> rulesUnder;
    private final StrategySpec<M, V> strategy;
    private final Function<String, StrategySpec<M, V>> known;

    Baseline(Game<M, V, ?> game, StrategySpec<M, V> strategy, Function<String, StrategySpec<M, V>> known) {
        this(game, strategy, known, presets -> {
            Rules rules = game.rules();
            for (String preset : presets) {
                rules = rules.withPreset(preset);
            }
            return rules;
        });
    }

    private Baseline(
            Game<M, V, ?> game,
            StrategySpec<M, V> strategy,
            Function<String, StrategySpec<M, V>> known,
            Function<List<String>, Rules> rulesUnder) {
        this.game = game;
        this.strategy = strategy;
        this.known = known;
        this.rulesUnder = rulesUnder;
    }

    Baseline<M, V> withPresetRules(Function<List<String>, Rules> other) {
        return new Baseline<>(game, strategy, known, other);
    }

    /** Returns a value from Java as it would be typed. */
    static String text(Object value) {
        if (value instanceof Collection<?> items) {
            return items.stream().map(Baseline::text).collect(Collectors.joining(","));
        }
        return value instanceof Enum<?> constant ? Spelling.fold(constant.name()) : value.toString();
    }

    /** Returns whether a key's values are strategies: {@code strategy} or {@code seat.N}. */
    static boolean takesStrategy(String key) {
        Matcher seat = SEAT.matcher(key);
        return key.equals(STRATEGY) || (seat.matches() && seat.group(2) == null);
    }

    StrategySpec<M, V> strategy(String text) {
        return known.apply(text);
    }

    /** Returns the seat whose wins count, if seats compete. */
    OptionalInt askedSeat() {
        return SeatMetrics.of(game).isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(strategy.askedSeat().orElse(0));
    }

    /** Returns whether a variant changes the strategy in the asked seat and in another at once. */
    boolean changesBothSides(Variant variant) {
        OptionalInt asked = askedSeat();
        List<Integer> changed = IntStream.range(0, asked.isPresent() ? game.seatCount() : 0)
                .filter(seat -> !variant.strategy()
                        .inSeat(seat)
                        .toString()
                        .equals(strategy.inSeat(seat).toString()))
                .boxed()
                .toList();
        return changed.size() > 1 && changed.contains(asked.orElse(0));
    }

    TypedVariant<M, V> unchanged() {
        return under("baseline", game.rules());
    }

    TypedVariant<M, V> under(String label, Rules rules) {
        if (!rules.schema().equals(game.rules().schema())) {
            throw new BadInputException("the rules of " + Spelling.quote(label) + " are another game's");
        }
        return new TypedVariant<>(game.type(), label, rules, strategy, Optional.empty());
    }

    @SuppressWarnings("unchecked") // A strategy of another game crashes every game, which the answer reports.
    TypedVariant<M, V> playedBy(String label, StrategySpec<?, ?> other) {
        return new TypedVariant<>(game.type(), label, game.rules(), (StrategySpec<M, V>) other, Optional.empty());
    }

    TypedVariant<M, V> withFile(Path file) {
        return under(file.toString(), game.rules().withFile(file));
    }

    /** Reads the name of a rules file, or changes with spaces between them. */
    TypedVariant<M, V> parse(String text) {
        Matcher command = COMMAND.matcher(text);
        boolean hasCommand = command.find() && takesStrategy(Spelling.fold(command.group(1)));
        if (!hasCommand && Stream.of(".yaml", ".yml", ".json").anyMatch(text.toLowerCase(Locale.ROOT)::endsWith)) {
            try {
                return withFile(Path.of(text));
            } catch (InvalidPathException invalid) {
                throw new BadInputException(Spelling.quote(text) + " cannot be the name of a file", invalid);
            }
        }
        String tidy = Spelling.tidy(hasCommand ? text.substring(0, command.start()) : text);
        List<String> written = new ArrayList<>();
        if (!hasCommand || !tidy.isEmpty()) {
            written.addAll(TypedVariant.within(tidy, () -> TopLevelSplitter.split(tidy, CharMatcher.is(' '))));
        }
        if (hasCommand) {
            written.add(command.group().strip());
        }
        Map<String, String> changes = new LinkedHashMap<>();
        for (String change : written) {
            int equals = change.indexOf('=');
            if (equals <= 0) {
                throw new BadInputException(Spelling.quote(change) + " is not a change; write KEY=VALUE with spaces"
                        + " only between changes, or a file that ends in .yaml, .yml or .json");
            }
            String key = Spelling.fold(change.substring(0, equals));
            if (changes.put(key, change.substring(equals + 1)) != null) {
                throw new BadInputException(
                        "in " + Spelling.quote(tidy) + ": the key " + Spelling.quote(key) + " is given twice");
            }
        }
        return changed(changes);
    }

    static String label(Map<String, String> changes) {
        return changes.entrySet().stream()
                .map(change -> change.getKey() + "=" + change.getValue())
                .collect(Collectors.joining(" "));
    }

    TypedVariant<M, V> changed(Map<String, String> changes) {
        String label = label(changes);
        return TypedVariant.within(label, () -> {
            Optional<List<String>> presets =
                    Optional.ofNullable(changes.get(PRESET)).map(this::presets);
            StrategySpec<M, V> spec = Optional.ofNullable(changes.get(STRATEGY))
                    .map(known)
                    .map(strategy::withUnseated)
                    .orElse(strategy);
            List<String> settings = new ArrayList<>();
            for (Map.Entry<String, String> change : changes.entrySet()) {
                String key = change.getKey();
                if (key.startsWith(OPTION)) {
                    spec = spec.with(key.substring(OPTION.length()), change.getValue());
                } else if (!key.equals(STRATEGY) && !key.equals(PRESET) && !isSeat(key)) {
                    refuseMisspelling(key);
                    settings.add(key + "=" + change.getValue());
                }
            }
            Rules rules = presets.map(rulesUnder).orElse(game.rules()).withSettings(settings);
            return new TypedVariant<>(game.type(), label, rules, withSeats(spec, changes), presets);
        });
    }

    // A game's own rule of that name comes first.
    private boolean isSeat(String key) {
        return SEAT.matcher(key).matches() && game.rules().toNode().find("seat").isEmpty();
    }

    private StrategySpec<M, V> withSeats(StrategySpec<M, V> others, Map<String, String> changes) {
        StrategySpec<M, V> lineup = others;
        // In this order a seat's strategy comes before its options.
        for (Map.Entry<String, String> change : new TreeMap<>(changes).entrySet()) {
            Matcher key = SEAT.matcher(change.getKey());
            if (key.matches() && isSeat(change.getKey())) {
                int seat = Integer.parseInt(key.group(1));
                lineup = lineup.withSeat(
                        seat,
                        key.group(2) == null
                                ? known.apply(change.getValue())
                                : lineup.inSeat(seat).with(key.group(2), change.getValue()));
            }
        }
        return lineup;
    }

    boolean isList(String key) {
        try {
            return game.rules().key(key).type().isList();
        } catch (BadInputException notARule) {
            // Each cell is checked later, with the right message for a key that is not known at all.
            return false;
        }
    }

    private void refuseMisspelling(String key) {
        Optional<String> meant = Spelling.nearest(key, List.of(STRATEGY, PRESET));
        if (meant.isPresent() && game.rules().toNode().find(key).isEmpty() && !key.contains(".")) {
            throw new BadInputException(Spelling.unknown("key", key, List.of(meant.get())));
        }
    }

    private List<String> presets(String names) {
        boolean none = Spelling.same(names, NO_PRESET)
                && !game.rules().schema().presets(game.rules().revision()).containsKey(NO_PRESET);
        return none
                ? List.of()
                : Splitter.on(CharMatcher.anyOf(",+")).trimResults().splitToList(names);
    }
}
