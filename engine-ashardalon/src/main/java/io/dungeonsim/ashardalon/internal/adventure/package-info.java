/** What comes before and after the turns of a dungeon: set-up, and the shop of a campaign. */
@NullMarked
package io.dungeonsim.ashardalon.internal.adventure;

import org.jspecify.annotations.NullMarked;
