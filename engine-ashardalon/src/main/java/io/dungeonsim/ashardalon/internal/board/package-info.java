/** Tiles and squares: geometry, walking, distances and line of sight. */
@NullMarked
package io.dungeonsim.ashardalon.internal.board;

import org.jspecify.annotations.NullMarked;
