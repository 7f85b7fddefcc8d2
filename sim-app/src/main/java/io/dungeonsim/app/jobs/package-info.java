/** Turns a request into an answer, with progress and cancelling. */
@NullMarked
package io.dungeonsim.app.jobs;

import org.jspecify.annotations.NullMarked;
