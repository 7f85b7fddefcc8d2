package io.dungeonsim.app.files;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TextFiles;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes files that must not replace another. */
public final class NewFiles {
    private NewFiles() {}

    /** Writes a file unless its name is taken, and returns whether it did. */
    public static boolean write(Path file, TextFiles.TextSource text) {
        try {
            // This claims the name in one step, so two processes cannot both take it.
            Files.createFile(file);
        } catch (FileAlreadyExistsException taken) {
            return false;
        } catch (IOException problem) {
            throw TextFiles.unwritable(file, problem);
        }
        try {
            TextFiles.stream(file, text);
            return true;
        } catch (BadInputException unwritable) {
            file.toFile().delete();
            throw unwritable;
        }
    }

    /** Writes a file, with a number after the stem if the plain name is taken, and returns it. */
    public static Path writeNumbered(Path folder, String stem, String suffix, TextFiles.TextSource text) {
        Path file = folder.resolve(stem + suffix);
        for (int copy = 2; !write(file, text); copy++) {
            file = folder.resolve(stem + "-" + copy + suffix);
        }
        return file;
    }
}
