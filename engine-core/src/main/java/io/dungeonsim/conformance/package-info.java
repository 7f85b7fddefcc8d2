/** Tests that a game keeps the engine's contract, with any test framework or none. Start at {@link Conformance}. */
@NullMarked
package io.dungeonsim.conformance;

import org.jspecify.annotations.NullMarked;
