/** Named, seedable streams of chance that are the same on every machine. */
@NullMarked
package io.dungeonsim.chance;

import org.jspecify.annotations.NullMarked;
