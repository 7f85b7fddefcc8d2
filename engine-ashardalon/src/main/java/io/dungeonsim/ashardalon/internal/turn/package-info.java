/** The order of play. */
@NullMarked
package io.dungeonsim.ashardalon.internal.turn;

import org.jspecify.annotations.NullMarked;
