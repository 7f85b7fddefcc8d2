/** What commands share: their base class, their options and the set-up that these describe. */
@NullMarked
package io.dungeonsim.cli.option;

import org.jspecify.annotations.NullMarked;
