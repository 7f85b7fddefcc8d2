/** The rules of Scoundrel, on packed cards. */
@NullMarked
package io.dungeonsim.scoundrel.internal;

import org.jspecify.annotations.NullMarked;
