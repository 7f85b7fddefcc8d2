/**
 * Bots that learn. {@link io.dungeonsim.learning.Training} teaches a bot any game from its view, and gives a {@link
 * io.dungeonsim.learning.BotFile} to play or to save. A game may bring its own features and search as a {@link
 * io.dungeonsim.learning.BotDesign}.
 */
@NullMarked
package io.dungeonsim.learning;

import org.jspecify.annotations.NullMarked;
