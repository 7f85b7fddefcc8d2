/** Turns a long game that shows a fault into a short one. Start at {@link Shrinker}. */
@NullMarked
package io.dungeonsim.shrink;

import org.jspecify.annotations.NullMarked;
