/** A game that a person plays, with hints, undo and saves. It knows no terminal. */
@NullMarked
package io.dungeonsim.app.play;

import org.jspecify.annotations.NullMarked;
