/** Writes answers as self-contained web pages. */
@NullMarked
package io.dungeonsim.app.render.html;

import org.jspecify.annotations.NullMarked;
