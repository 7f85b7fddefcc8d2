/** Exact counters and the statistical methods. */
@NullMarked
package io.dungeonsim.statistics.internal;

import org.jspecify.annotations.NullMarked;
