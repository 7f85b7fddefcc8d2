/** Plays ranges of seeds and folds them into exact tallies. */
@NullMarked
package io.dungeonsim.simulation;

import org.jspecify.annotations.NullMarked;
