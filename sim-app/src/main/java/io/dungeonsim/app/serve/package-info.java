/** The JSON-RPC server of {@code dungeonsim serve}. */
@NullMarked
package io.dungeonsim.app.serve;

import org.jspecify.annotations.NullMarked;
