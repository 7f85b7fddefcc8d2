/** Records and analyses one game. */
@NullMarked
package io.dungeonsim.app.record;

import org.jspecify.annotations.NullMarked;
