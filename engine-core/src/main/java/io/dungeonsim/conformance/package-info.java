/** One call that tests any game against the contract, with any test framework or none. */
@NullMarked
package io.dungeonsim.conformance;

import org.jspecify.annotations.NullMarked;
