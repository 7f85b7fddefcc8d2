/** Replay files, which are also saved games. */
@NullMarked
package io.dungeonsim.replay;

import org.jspecify.annotations.NullMarked;
