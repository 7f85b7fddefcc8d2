/** Dungeon Cards, a roguelike on a 3x3 grid. Start from {@link io.dungeonsim.dungeoncards.DungeonCards}. */
@NullMarked
package io.dungeonsim.dungeoncards;

import org.jspecify.annotations.NullMarked;
