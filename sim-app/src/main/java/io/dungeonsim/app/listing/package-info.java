/** The answers that need no statistics: the games, a game's rules, its strategies, and its conformance check. */
@NullMarked
package io.dungeonsim.app.listing;

import org.jspecify.annotations.NullMarked;
