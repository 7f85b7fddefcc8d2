/** Progress on disk, from which a long run resumes. */
@NullMarked
package io.dungeonsim.cli.checkpoint;

import org.jspecify.annotations.NullMarked;
