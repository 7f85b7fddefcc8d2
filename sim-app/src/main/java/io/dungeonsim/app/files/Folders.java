package io.dungeonsim.app.files;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Output folders. Each is made only once there is something to put in it. */
public final class Folders {
    private Folders() {}

    /** Checks the part of a folder's path that exists. The option is named in the error. */
    public static void checkWritable(String option, Path folder) {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new BadInputException(option + ": " + existing + " is not a folder that can be written to");
        }
    }

    /** Makes a folder and those above it, unless they exist. */
    public static void create(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException problem) {
            throw TextFiles.unwritable(folder, problem);
        }
    }
}
