/** Delve, a push-your-luck game that shows the least a game needs. */
@NullMarked
package example.delve;

import org.jspecify.annotations.NullMarked;
