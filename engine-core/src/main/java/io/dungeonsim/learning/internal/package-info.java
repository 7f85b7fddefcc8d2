/** Reads any game's view by reflection. Bots with a design of their own never reach this package. */
@NullMarked
package io.dungeonsim.learning.internal;

import org.jspecify.annotations.NullMarked;
