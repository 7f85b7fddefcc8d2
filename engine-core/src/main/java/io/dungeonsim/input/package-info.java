/** Reading what people typed or saved, and telling them what is wrong with it. */
@NullMarked
package io.dungeonsim.input;

import org.jspecify.annotations.NullMarked;
