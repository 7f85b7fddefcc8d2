/** Checks a set of rules and compiles it to cards and effects. The classes named {@code *Grammar} read the forms that
 * any game could use. Those named {@code *Verbs}, {@code *Words} and {@code Selector*} read this game's own words. */
@NullMarked
package io.dungeonsim.ashardalon.internal.compiler;

import org.jspecify.annotations.NullMarked;
