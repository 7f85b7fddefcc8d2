/** Scoundrel's own strategies. */
@NullMarked
package io.dungeonsim.scoundrel.internal.strategy;

import org.jspecify.annotations.NullMarked;
