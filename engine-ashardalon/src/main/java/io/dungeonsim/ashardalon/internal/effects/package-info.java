/** The basic effects that cards are composed from, with selectors, triggers and stats. */
@NullMarked
package io.dungeonsim.ashardalon.internal.effects;

import org.jspecify.annotations.NullMarked;
