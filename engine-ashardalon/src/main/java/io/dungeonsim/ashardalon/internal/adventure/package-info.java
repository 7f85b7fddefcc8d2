/** Set-up, goals, chambers and campaigns. */
@NullMarked
package io.dungeonsim.ashardalon.internal.adventure;

import org.jspecify.annotations.NullMarked;
