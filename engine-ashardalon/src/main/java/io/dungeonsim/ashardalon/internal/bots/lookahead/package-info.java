/** Finds what a move does by playing it in sampled worlds. Start at {@code MoveSearch}. */
@NullMarked
package io.dungeonsim.ashardalon.internal.bots.lookahead;

import org.jspecify.annotations.NullMarked;
