/** Runs the command line's batches on Apache Spark. */
@NullMarked
package io.dungeonsim.spark;

import org.jspecify.annotations.NullMarked;
