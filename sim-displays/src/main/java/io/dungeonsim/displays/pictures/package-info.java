/** Pictures of the three games for the visual replay, drawn from their views alone. */
@NullMarked
package io.dungeonsim.displays.pictures;

import org.jspecify.annotations.NullMarked;
