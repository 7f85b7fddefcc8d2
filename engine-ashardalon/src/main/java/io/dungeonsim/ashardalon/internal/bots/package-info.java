/** The greedy and expert strategies. Start at {@code CandidateGenerator}, which both use to list their moves. */
@NullMarked
package io.dungeonsim.ashardalon.internal.bots;

import org.jspecify.annotations.NullMarked;
