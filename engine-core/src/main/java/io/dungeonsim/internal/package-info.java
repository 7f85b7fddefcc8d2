/** What the core shares with the built-in engines only. It is not API. */
@NullMarked
package io.dungeonsim.internal;

import org.jspecify.annotations.NullMarked;
