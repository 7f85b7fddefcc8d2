package io.dungeonsim.learning;

import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.StrategySpec;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Tells when a bot is asked to play rules that it has not learnt, so that its results may be too low. */
public final class UnfamiliarRules {
    private static final int KEYS_NAMED = 3;
    private static final int MOST_GAMES = 8;
    private static final int ENOUGH_POSITIONS = 300;
    private static final float RANGE_FACTOR = 1.25f;
    private static final double UNFAMILIAR_SHARE = 0.25;

    private UnfamiliarRules() {}

    /**
     * Returns a clause that says what is unfamiliar, such as {@code it was trained on revision 1 of the rules}.
     *
     * <p>A bot file knows only the rules that it was last trained on. Shipped weights have learnt a mix of rules, so
     * they play a few practice games, whose inputs are checked against the ranges met in training. A strategy that does
     * not learn finds nothing unfamiliar.
     */
    public static <M, V> Optional<String> find(Game<M, V, ?> game, StrategySpec<M, V> strategy) {
        return LearntBot.of(strategy).flatMap(bot -> {
            BotFile file = bot.file().get();
            if (file.games() == 0) {
                return Optional.of("its weights are still random");
            }
            Optional<String> difference = difference(file, game);
            return difference.isEmpty() || !(bot.isShipped() || isCopyOfShipped(file, bot.design()))
                    ? difference
                    : bot.design().unfamiliar(game).or(() -> outOfRange(bot, game));
        });
    }

    private static boolean isCopyOfShipped(BotFile file, BotDesign<?, ?> design) {
        return design.shipped()
                .filter(shipped -> Arrays.equals(shipped.toBytes(), file.toBytes()))
                .isPresent();
    }

    private static Optional<String> difference(BotFile bot, Game<?, ?, ?> game) {
        Rules learnt;
        try {
            learnt = bot.rules(game.type());
        } catch (BadInputException changed) {
            return Optional.of("it was trained on rules that the game no longer takes");
        }
        if (learnt.revision() != game.rules().revision()) {
            return Optional.of("it was trained on revision " + learnt.revision() + " of the rules");
        }
        Set<String> keys = new TreeSet<>(learnt.changesFrom(game.rules()).keySet());
        keys.addAll(game.rules().changesFrom(learnt).keySet());
        if (keys.isEmpty()) {
            return Optional.empty();
        }
        int named = Math.min(KEYS_NAMED, keys.size());
        return Optional.of("it was trained on other rules, which differ in "
                + String.join(", ", List.copyOf(keys).subList(0, named))
                + (named < keys.size() ? " and " + (keys.size() - named) + " more" : ""));
    }

    private static <M, V> Optional<String> outOfRange(LearntBot<M, V> bot, Game<M, V, ?> game) {
        Model model = bot.file().get().model();
        Practice practice = bot.design().newPractice(game, model);
        Experience experience = new Experience();
        int positions = 0;
        int outside = 0;
        for (int seed = 1; seed <= MOST_GAMES && positions < ENOUGH_POSITIONS; seed++) {
            experience.clear();
            try {
                practice.play(seed, experience);
            } catch (RuntimeException crash) {
                return Optional.of("its practice game of seed " + seed + " crashed with " + crash);
            }
            for (int i = 0; i < experience.entries(); i++) {
                Experience.Entry entry = experience.entry(i);
                if (entry.kind == Experience.Kind.POSITION || entry.kind == Experience.Kind.EXAMPLE) {
                    positions++;
                    outside += isInRange(model.value(), experience.inputs, entry) ? 0 : 1;
                }
            }
        }
        return outside > UNFAMILIAR_SHARE * positions
                ? Optional.of(100L * outside / positions + "% of positions are far from any that it was trained on")
                : Optional.empty();
    }

    private static boolean isInRange(Network network, Inputs inputs, Experience.Entry position) {
        for (int i = position.from; i < position.to; i++) {
            if (!network.hasMet(inputs.indices[i], inputs.values[i], RANGE_FACTOR)) {
                return false;
            }
        }
        return true;
    }
}
