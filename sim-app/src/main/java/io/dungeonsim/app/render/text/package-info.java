/** Draws any document for a terminal. */
@NullMarked
package io.dungeonsim.app.render.text;

import org.jspecify.annotations.NullMarked;
