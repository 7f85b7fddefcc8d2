/** The terminal screens on which a person plays the three games. */
@NullMarked
package io.dungeonsim.displays.screens;

import org.jspecify.annotations.NullMarked;
