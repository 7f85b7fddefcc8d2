package io.dungeonsim.learning;

import io.dungeonsim.game.Game;
import io.dungeonsim.strategy.Strategy;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * How a learning bot sees and searches one game. A game offers its design by being {@link Trainable}; any other game is
 * learnt from its view. A design is immutable and thread-safe.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public interface BotDesign<M, V> {
    /**
     * Returns the name that bot files record, such as {@code scoundrel-1}. Once files have been released, a change to
     * the features or the search needs a new name.
     */
    String id();

    /** Returns the network's shape, and how to train it. */
    TrainingPlan plan();

    /** Returns a strategy that plays as well as it can with a model, for one thread. */
    Strategy<M, V> newPlayer(Game<M, V, ?> game, Model model, StrategySpec<M, V> options);

    /** Returns what plays practice games with a model that is being trained, for one thread. */
    Practice newPractice(Game<M, V, ?> game, Model model);

    /** Returns the weights that come with the game, from which training starts. Read them once, and keep them. */
    default Optional<BotFile> shipped() {
        return Optional.empty();
    }

    /** Returns the options of {@link #newPlayer}, such as the depth of its search. */
    default List<StrategyOption> options() {
        return List.of();
    }

    /** Returns how many games a run plays with such a bot when it is not told. */
    default int defaultGames() {
        return 1000;
    }

    /**
     * Says why the {@link #shipped} weights may play some rules badly, in a clause such as {@code it has never met a
     * written effect}. This is for what the inputs cannot show: inputs that leave their range in training are found
     * without it.
     */
    default Optional<String> unfamiliar(Game<M, V, ?> game) {
        return Optional.empty();
    }

    /** Starts declaring the strategy that plays the {@link #shipped} weights, which are read when first played. */
    default StrategyType.Builder<M, V> shippedStrategy(String name) {
        Supplier<BotFile> file =
                () -> shipped().orElseThrow(() -> new IllegalStateException(id() + " ships no weights"));
        return new LearntBot<>(this, file, true).declare(name);
    }
}
