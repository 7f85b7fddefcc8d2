/** JMH benchmarks, which reach each game through the public contract alone. */
@NullMarked
package io.dungeonsim.benchmarks;

import org.jspecify.annotations.NullMarked;
