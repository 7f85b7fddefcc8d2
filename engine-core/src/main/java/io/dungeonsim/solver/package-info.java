/** Deciding whether a game can be won with every hidden card known. Start at {@link Solver}. */
@NullMarked
package io.dungeonsim.solver;

import org.jspecify.annotations.NullMarked;
