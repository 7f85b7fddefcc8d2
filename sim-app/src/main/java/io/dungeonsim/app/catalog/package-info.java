/** Finds games, strategies and plug-ins, and resolves layers of rules. */
@NullMarked
package io.dungeonsim.app.catalog;

import org.jspecify.annotations.NullMarked;
