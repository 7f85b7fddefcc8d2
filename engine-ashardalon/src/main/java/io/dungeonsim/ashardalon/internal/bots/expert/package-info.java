/** The expert: its network's inputs, its choice of move, and its practice games. Start at {@code ExpertDesign}. */
@NullMarked
package io.dungeonsim.ashardalon.internal.bots.expert;

import org.jspecify.annotations.NullMarked;
