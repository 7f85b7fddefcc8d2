/** The commands that train the experts. */
@NullMarked
package io.dungeonsim.benchmarks.training;

import org.jspecify.annotations.NullMarked;
