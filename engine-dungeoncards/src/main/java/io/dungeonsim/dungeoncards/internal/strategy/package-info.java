/** The strategies that come with Dungeon Cards. */
@NullMarked
package io.dungeonsim.dungeoncards.internal.strategy;

import org.jspecify.annotations.NullMarked;
