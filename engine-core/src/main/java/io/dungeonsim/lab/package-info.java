/** Answers balance questions: compare, sweep, tune, impact, find, and expectations for tests. */
@NullMarked
package io.dungeonsim.lab;

import org.jspecify.annotations.NullMarked;
