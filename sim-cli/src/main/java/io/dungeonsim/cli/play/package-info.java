/** The {@code play} command: the terminal over a game in play, full-screen or by lines. */
@NullMarked
package io.dungeonsim.cli.play;

import org.jspecify.annotations.NullMarked;
