/** Lets a person or a script play a game, through the public library API alone. */
@NullMarked
package io.dungeonsim.cli.play;

import org.jspecify.annotations.NullMarked;
