/** Decides exactly whether a position can be won with every card known. */
@NullMarked
package io.dungeonsim.scoundrel.internal.solver;

import org.jspecify.annotations.NullMarked;
