/** The rule keys, and the compiler that turns cards from rules into tables and effects. */
@NullMarked
package io.dungeonsim.ashardalon.internal.content;

import org.jspecify.annotations.NullMarked;
