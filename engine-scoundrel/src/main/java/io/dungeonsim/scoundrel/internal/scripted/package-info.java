/**
 * Scoundrel under rules that change cards: written effects, counters, jokers, values outside 2 to 14, or several
 * dungeons. Other rules use the packed position in {@code state}, which is faster and has no room for these. A test
 * holds the two to the same play wherever both apply.
 */
@NullMarked
package io.dungeonsim.scoundrel.internal.scripted;

import org.jspecify.annotations.NullMarked;
