/** Extensions that run inside the TeaVM compiler, so that the engines build from their own sources. */
@NullMarked
package io.dungeonsim.web.teavm;

import org.jspecify.annotations.NullMarked;
