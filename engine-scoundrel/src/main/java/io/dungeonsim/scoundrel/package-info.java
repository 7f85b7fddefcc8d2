/** Scoundrel, a solo dungeon crawl through a deck of playing cards. Start at {@link Scoundrel}. */
@NullMarked
package io.dungeonsim.scoundrel;

import org.jspecify.annotations.NullMarked;
