/** What players see: views, the text map, and words for moves and events. */
@NullMarked
package io.dungeonsim.ashardalon.internal.view;

import org.jspecify.annotations.NullMarked;
