/** Rules as data: declared keys, presets and layered overrides. */
@NullMarked
package io.dungeonsim.rules;

import org.jspecify.annotations.NullMarked;
