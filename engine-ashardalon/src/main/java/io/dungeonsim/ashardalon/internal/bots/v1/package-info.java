/** Version 1 of the strategies, which must play exactly as released. See also {@code BotVersion}. */
@NullMarked
package io.dungeonsim.ashardalon.internal.bots.v1;

import org.jspecify.annotations.NullMarked;
