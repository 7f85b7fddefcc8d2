/** Tables, figures, JSON and CSV, the same in every locale. */
@NullMarked
package io.dungeonsim.cli.output;

import org.jspecify.annotations.NullMarked;
