/** Plays a job's games, with its checkpoint, its CSV of games and its saved crashes. */
@NullMarked
package io.dungeonsim.app.batch;

import org.jspecify.annotations.NullMarked;
