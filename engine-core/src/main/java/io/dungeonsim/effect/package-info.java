/**
 * The language in which rules files say what cards do.
 *
 * <p>A game lists its own words in a {@link io.dungeonsim.effect.Vocabulary}, compiles its cards to a
 * {@link io.dungeonsim.effect.Program}, and keeps a {@link io.dungeonsim.effect.Runner} in each state. A game that runs
 * effects in its own way extends {@link io.dungeonsim.effect.Grammar} instead.
 */
@NullMarked
package io.dungeonsim.effect;

import org.jspecify.annotations.NullMarked;
