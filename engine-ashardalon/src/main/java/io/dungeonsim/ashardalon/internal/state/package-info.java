/** The mutable position, and the stack on which effects run against it. The effects are in higher packages. */
@NullMarked
package io.dungeonsim.ashardalon.internal.state;

import org.jspecify.annotations.NullMarked;
