/** Scoundrel as a {@code Game}, and its text. It builds on {@code solver}, {@code scripted} and {@code state}. */
@NullMarked
package io.dungeonsim.scoundrel.internal;

import org.jspecify.annotations.NullMarked;
