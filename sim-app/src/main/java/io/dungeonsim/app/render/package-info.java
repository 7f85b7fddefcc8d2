/** Writes answers as text, JSON and CSV. */
@NullMarked
package io.dungeonsim.app.render;

import org.jspecify.annotations.NullMarked;
