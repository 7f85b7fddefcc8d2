/** The balance lab's commands: compare, sweep, tune, impact and find. */
@NullMarked
package io.dungeonsim.cli.lab;

import org.jspecify.annotations.NullMarked;
