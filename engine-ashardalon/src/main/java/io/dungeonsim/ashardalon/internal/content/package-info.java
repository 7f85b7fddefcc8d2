/** The rule keys, and the built-in cards of each revision. */
@NullMarked
package io.dungeonsim.ashardalon.internal.content;

import org.jspecify.annotations.NullMarked;
