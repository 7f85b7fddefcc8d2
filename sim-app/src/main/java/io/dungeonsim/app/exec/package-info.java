/** Bots that run as other processes, for {@code --strategy exec:COMMAND}. */
@NullMarked
package io.dungeonsim.app.exec;

import org.jspecify.annotations.NullMarked;
