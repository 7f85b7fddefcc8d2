/** The rules of Dungeon Cards, compiled to flat tables. */
@NullMarked
package io.dungeonsim.dungeoncards.internal;

import org.jspecify.annotations.NullMarked;
