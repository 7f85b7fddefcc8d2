/** Any game as a reinforcement-learning environment, with fixed spaces of observations and actions. */
@NullMarked
package io.dungeonsim.app.environment;

import org.jspecify.annotations.NullMarked;
