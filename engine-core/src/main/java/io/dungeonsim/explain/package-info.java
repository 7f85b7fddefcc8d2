/** Explains a position or a game by letting a bot play on from samples of it, on paired seeds. */
@NullMarked
package io.dungeonsim.explain;

import org.jspecify.annotations.NullMarked;
