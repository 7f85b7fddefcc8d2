package io.dungeonsim.game;

import io.dungeonsim.replay.Replay;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;

/**
 * A game before its rules are chosen. This is the service that {@link java.util.ServiceLoader} finds in an engine or a
 * plug-in jar. It is immutable and thread-safe.
 *
 * @param <M> the typed move
 * @param <V> the view
 * @param <E> the event
 */
public interface GameType<M, V, E> {
    /** Returns the name on the command line and in files, such as {@code scoundrel}. */
    String id();

    /** Returns the name for people, such as {@code Dungeon Cards}. */
    default String title() {
        return id();
    }

    /** Returns what the game is, in one line. */
    String description();

    /** Returns every rule key with its default, and the presets. Each call returns the same instance. */
    RuleSchema schema();

    /**
     * Checks rules of this game's schema and compiles them, once, before any game starts.
     *
     * @throws io.dungeonsim.input.BadInputException if the game cannot be played under them
     */
    Game<M, V, E> compile(Rules rules);

    /** Returns how to play, as a few short paragraphs of plain text. */
    default String help() {
        return description();
    }

    /** Returns the words with which its rules can write effects. A game with no written effects has none. */
    default List<Word> words() {
        return List.of();
    }

    /** Returns the game's own strategies. {@code random} and {@code mcts} come with the core. */
    default List<StrategyType<M, V>> strategies() {
        return List.of();
    }

    /**
     * Resumes a game from the text of {@link Match#save()}, under the rules that it was saved with.
     *
     * @throws io.dungeonsim.input.BadInputException if the text is not a sound saved game of this type
     */
    default Match<M, V, E> load(String saved) {
        return Match.resume(this, Replay.parse(saved, "saved game"));
    }
}
