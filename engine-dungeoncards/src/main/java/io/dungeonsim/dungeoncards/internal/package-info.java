/** The rules of Dungeon Cards. Start at {@code Dungeon}, which plays a move. */
@NullMarked
package io.dungeonsim.dungeoncards.internal;

import org.jspecify.annotations.NullMarked;
