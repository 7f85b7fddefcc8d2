/** The JSON form of any game's views, moves and events. */
@NullMarked
package io.dungeonsim.json;

import org.jspecify.annotations.NullMarked;
