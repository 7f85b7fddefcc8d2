/** How a game is shown to people, kept apart from its engine: services that turn a view into something to look at. */
@NullMarked
package io.dungeonsim.display;

import org.jspecify.annotations.NullMarked;
