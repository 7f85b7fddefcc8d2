/** The strategies. */
@NullMarked
package io.dungeonsim.ashardalon.internal.bots;

import org.jspecify.annotations.NullMarked;
