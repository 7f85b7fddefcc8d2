/** The goals that win a dungeon. */
@NullMarked
package io.dungeonsim.ashardalon.internal.goals;

import org.jspecify.annotations.NullMarked;
