/** The effects that cards are composed from, with their selectors, triggers and modifiers. */
@NullMarked
package io.dungeonsim.ashardalon.internal.effects;

import org.jspecify.annotations.NullMarked;
