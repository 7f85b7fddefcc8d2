/** The position and the rules that change it, on packed cards. Start at {@code ScoundrelState}. */
@NullMarked
package io.dungeonsim.scoundrel.internal.state;

import org.jspecify.annotations.NullMarked;
