/** Makes the folders and the new files that commands write to. */
@NullMarked
package io.dungeonsim.app.files;

import org.jspecify.annotations.NullMarked;
