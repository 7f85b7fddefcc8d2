/** Services that show a game to people, as pictures and terminal screens. Engines do not depend on them. */
@NullMarked
package io.dungeonsim.display;

import org.jspecify.annotations.NullMarked;
