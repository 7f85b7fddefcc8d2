/** The web page that steps through one recorded game. */
@NullMarked
package io.dungeonsim.app.replaypage;

import org.jspecify.annotations.NullMarked;
