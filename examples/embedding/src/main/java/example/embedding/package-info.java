/** The Java examples of the manual, which the build compiles and runs. */
@NullMarked
package example.embedding;

import org.jspecify.annotations.NullMarked;
