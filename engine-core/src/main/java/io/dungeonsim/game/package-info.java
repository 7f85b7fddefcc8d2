/** The contract that a game implements, and the checked match that a host plays. */
@NullMarked
package io.dungeonsim.game;

import org.jspecify.annotations.NullMarked;
