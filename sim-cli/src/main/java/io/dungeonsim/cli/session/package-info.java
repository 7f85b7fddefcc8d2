/** The streams, exit codes and interrupts of one invocation. */
@NullMarked
package io.dungeonsim.cli.session;

import org.jspecify.annotations.NullMarked;
