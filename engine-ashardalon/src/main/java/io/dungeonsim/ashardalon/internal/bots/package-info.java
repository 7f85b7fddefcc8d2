/** The strategies that come with the game. They build on the packages below, starting from {@code candidates}. */
@NullMarked
package io.dungeonsim.ashardalon.internal.bots;

import org.jspecify.annotations.NullMarked;
