/** The solve command and its output. */
@NullMarked
package io.dungeonsim.cli.solve;

import org.jspecify.annotations.NullMarked;
