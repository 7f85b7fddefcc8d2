/** The game contract, implemented over the packages below this one. */
@NullMarked
package io.dungeonsim.ashardalon.internal;

import org.jspecify.annotations.NullMarked;
