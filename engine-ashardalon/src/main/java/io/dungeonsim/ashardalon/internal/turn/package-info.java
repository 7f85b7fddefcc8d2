/** The phases of a turn. */
@NullMarked
package io.dungeonsim.ashardalon.internal.turn;

import org.jspecify.annotations.NullMarked;
