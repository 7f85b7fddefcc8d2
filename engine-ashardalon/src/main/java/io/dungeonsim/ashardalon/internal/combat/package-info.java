/** Attacks, damage, defeat and its rewards. */
@NullMarked
package io.dungeonsim.ashardalon.internal.combat;

import org.jspecify.annotations.NullMarked;
