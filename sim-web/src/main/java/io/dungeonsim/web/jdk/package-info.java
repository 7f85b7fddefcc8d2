/** Stand-ins for what TeaVM lacks of the JDK, with only the parts in use. WebAssembly runs one thread. */
@NullMarked
package io.dungeonsim.web.jdk;

import org.jspecify.annotations.NullMarked;
