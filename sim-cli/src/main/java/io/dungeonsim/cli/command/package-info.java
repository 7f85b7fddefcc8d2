/** The commands that list, run and replay games. */
@NullMarked
package io.dungeonsim.cli.command;

import org.jspecify.annotations.NullMarked;
