/** One game, step by step. */
@NullMarked
package io.dungeonsim.cli.replay;

import org.jspecify.annotations.NullMarked;
