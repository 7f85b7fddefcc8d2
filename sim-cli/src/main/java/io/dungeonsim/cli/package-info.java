/** The entry point and the list of commands. */
@NullMarked
package io.dungeonsim.cli;

import org.jspecify.annotations.NullMarked;
