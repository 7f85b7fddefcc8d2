/** Saves the progress of a command, so that it can resume. */
@NullMarked
package io.dungeonsim.app.checkpoint;

import org.jspecify.annotations.NullMarked;
