/** Drawing, placing, controlling and activating monsters. */
@NullMarked
package io.dungeonsim.ashardalon.internal.monsters;

import org.jspecify.annotations.NullMarked;
