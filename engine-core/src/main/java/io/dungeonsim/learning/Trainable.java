package io.dungeonsim.learning;

import io.dungeonsim.game.GameType;

/**
 * A game that brings its own design for learning bots. Implement this in place of {@link GameType}.
 *
 * @param <M> the typed move
 * @param <V> the view
 * @param <E> the event
 */
public interface Trainable<M, V, E> extends GameType<M, V, E> {
    /** Returns the features, search and starting weights that training uses. */
    BotDesign<M, V> botDesign();
}
