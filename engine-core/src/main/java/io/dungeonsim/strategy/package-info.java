/** Strategies that choose moves from what a player may know. */
@NullMarked
package io.dungeonsim.strategy;

import org.jspecify.annotations.NullMarked;
