/** The self-contained pages that {@code --html} writes: reports and the visual replay. */
@NullMarked
package io.dungeonsim.cli.html;

import org.jspecify.annotations.NullMarked;
