/** Wrath of Ashardalon: a co-operative dungeon crawl for one to five heroes, played on squares. */
@NullMarked
package io.dungeonsim.ashardalon;

import org.jspecify.annotations.NullMarked;
