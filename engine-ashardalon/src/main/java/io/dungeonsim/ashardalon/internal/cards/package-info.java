/** The immutable data of cards, the adventure and the settings. What cards do is compiled separately. */
@NullMarked
package io.dungeonsim.ashardalon.internal.cards;

import org.jspecify.annotations.NullMarked;
