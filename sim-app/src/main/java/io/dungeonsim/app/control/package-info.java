/** How a caller follows, cancels and limits a job, and how a job ends early. */
@NullMarked
package io.dungeonsim.app.control;

import org.jspecify.annotations.NullMarked;
