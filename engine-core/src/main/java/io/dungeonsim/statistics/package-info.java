/** The estimates and distributions that results are made of. */
@NullMarked
package io.dungeonsim.statistics;

import org.jspecify.annotations.NullMarked;
