/** The mutable position, in flat arrays and bit masks. */
@NullMarked
package io.dungeonsim.ashardalon.internal.state;

import org.jspecify.annotations.NullMarked;
