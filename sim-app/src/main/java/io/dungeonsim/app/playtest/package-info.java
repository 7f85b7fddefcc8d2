/** The {@code playtest} job: it gathers people's games from files, and reports how they compare with the bots'. */
@NullMarked
package io.dungeonsim.app.playtest;

import org.jspecify.annotations.NullMarked;
