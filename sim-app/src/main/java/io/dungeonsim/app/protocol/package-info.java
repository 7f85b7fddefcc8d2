/** Reading lines of JSON, as both protocols do. */
@NullMarked
package io.dungeonsim.app.protocol;

import org.jspecify.annotations.NullMarked;
