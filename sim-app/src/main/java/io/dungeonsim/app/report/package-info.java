/** Describes an answer once, and writes its figures the same way in every locale. */
@NullMarked
package io.dungeonsim.app.report;

import org.jspecify.annotations.NullMarked;
