/** The job that shrinks a game, and its answer. */
@NullMarked
package io.dungeonsim.app.shrink;

import org.jspecify.annotations.NullMarked;
