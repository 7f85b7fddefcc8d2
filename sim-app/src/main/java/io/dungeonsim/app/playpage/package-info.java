/** Writes the one-file page on which a person plays a game in a browser. */
@NullMarked
package io.dungeonsim.app.playpage;

import org.jspecify.annotations.NullMarked;
