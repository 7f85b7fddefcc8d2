/** Games and strategies from jars and source files. */
@NullMarked
package io.dungeonsim.cli.plugin;

import org.jspecify.annotations.NullMarked;
