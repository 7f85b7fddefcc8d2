package io.dungeonsim.cli.play;

import com.google.common.base.CharMatcher;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TextFiles;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where one game is saved. It replaces a file only while that still holds what this game last read or wrote there, and
 * otherwise takes a new name, so no other game or document is ever lost.
 */
final class SaveFile {
    private static final String SUFFIX = ".save.json";

    private final List<Path> folders;
    private @Nullable Path path;
    private String contents = "";

    /** Takes the folders in which to make a new file, best first. */
    SaveFile(List<Path> folders) {
        this.folders = List.copyOf(folders);
    }

    SaveFile another() {
        return new SaveFile(folders);
    }

    /** Takes the file that the user named for saving, which must be new or empty. */
    void claim(Path file) {
        TextFiles.checkWritable(file);
        if (!holds(file, "")) {
            throw new BadInputException(
                    "--save: " + file + " already exists; name a new file, or go on with a saved game by --resume");
        }
        adopt(file, "");
    }

    /** Takes the file that this game was read from. */
    void adopt(Path file, String text) {
        path = file;
        contents = text;
    }

    /** Returns the file, once there is one. */
    Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    /**
     * Saves a match and returns where.
     *
     * @throws BadInputException if no folder can be written to
     */
    Path write(Match<?, ?, ?> match) {
        String text = match.save();
        BadInputException first = null;
        if (path != null && holds(path, contents)) {
            try {
                return text.equals(contents) && Files.exists(path) ? path : store(path, text);
            } catch (BadInputException problem) {
                first = problem;
            }
        }
        String id = CharMatcher.forPredicate(Character::isLetterOrDigit)
                .negate()
                .replaceFrom(match.game().type().id(), '-');
        for (Path folder : folders) {
            try {
                return storeAnew(folder, id + "-" + match.seed(), text);
            } catch (BadInputException problem) {
                first = first == null ? problem : first;
            }
        }
        throw first == null ? new BadInputException("there is no folder to save in") : first;
    }

    private Path store(Path file, String text) {
        TextFiles.write(file, text);
        adopt(file, text);
        return file;
    }

    private Path storeAnew(Path folder, String stem, String text) {
        Path file = folder.resolve(stem + SUFFIX);
        for (int copy = 2; !reserve(file); copy++) {
            file = folder.resolve(stem + "-" + copy + SUFFIX);
        }
        try {
            return store(file, text);
        } catch (BadInputException full) {
            try {
                Files.deleteIfExists(file);
            } catch (IOException stuck) {
                full.addSuppressed(stuck);
            }
            throw full;
        }
    }

    // Making the file first keeps two games that quit together from taking one name.
    private static boolean reserve(Path file) {
        try {
            Files.createFile(file);
            return true;
        } catch (FileAlreadyExistsException taken) {
            return false;
        } catch (IOException problem) {
            throw TextFiles.unwritable(file, problem);
        }
    }

    private static boolean holds(Path file, String text) {
        try {
            return !Files.isRegularFile(file) || TextFiles.read(file).equals(text);
        } catch (BadInputException notOurs) {
            return false;
        }
    }
}
