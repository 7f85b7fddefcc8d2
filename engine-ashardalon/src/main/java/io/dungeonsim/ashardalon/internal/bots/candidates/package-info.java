/** Lists a decision's candidate moves, and gives each its points. Start at {@code CandidateGenerator}. */
@NullMarked
package io.dungeonsim.ashardalon.internal.bots.candidates;

import org.jspecify.annotations.NullMarked;
