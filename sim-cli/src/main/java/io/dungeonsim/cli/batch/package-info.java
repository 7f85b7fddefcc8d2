/** What surrounds a batch of games: progress, files and reports. */
@NullMarked
package io.dungeonsim.cli.batch;

import org.jspecify.annotations.NullMarked;
