package io.dungeonsim.app.play;

import com.google.common.base.CharMatcher;
import io.dungeonsim.app.files.NewFiles;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.OutputFile;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The file that one game is saved to. A file is replaced only while it still holds what this game last read or wrote
 * there. Otherwise the game takes a new name, so that no other game or document is lost.
 */
public final class SaveFile {
    private static final String SUFFIX = ".save.json";

    private final List<Path> folders;
    private @Nullable Path path;
    private String contents = "";
    private @Nullable String failure;

    /** Starts with no file. The first save makes one in the first of these folders that can be written. */
    public SaveFile(List<Path> folders) {
        this.folders = List.copyOf(folders);
    }

    /** Starts with no file. The first save makes one in the current, the home or the temporary folder. */
    public static SaveFile inUsualFolders() {
        return new SaveFile(List.of(
                Path.of(""), Path.of(System.getProperty("user.home")), Path.of(System.getProperty("java.io.tmpdir"))));
    }

    /** Returns the save file of the next game, which uses the same folders. */
    public SaveFile forNextGame() {
        return new SaveFile(folders);
    }

    /** Saves to a file that the user named, which must be new or empty. */
    public void useNew(Path file) {
        TextFiles.checkWritable(file);
        if (!holds(file, "")) {
            throw new BadInputException(
                    "--save: " + file + " already exists; name a new file, or go on with a saved game by --resume");
        }
        use(file, "");
    }

    /**
     * Chooses the file of a resumed game. That is the file of {@code --save}, or else the source if it is an unfinished
     * save. So a finished game and a file written by hand are not overwritten.
     *
     * @param text what the source holds
     */
    public void useForResumed(Match<?, ?, ?> match, Path source, String text, Optional<Path> named) {
        if (named.isPresent() && !isSameFile(named.get(), source)) {
            useNew(named.get());
        } else if (Files.isRegularFile(source)
                && !OutputFile.isStream(source)
                && (named.isPresent() || isUnfinishedSave(match, source, text))) {
            use(source, text);
        }
    }

    /** Returns the file, once there is one. */
    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    /** Returns why the game had to leave an earlier file for a new one, if it had to. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** Says where the last {@link #write} went, and why if that is not the file that was meant. */
    public String describe() {
        return failure == null
                ? "Saved to " + path + "."
                : "The save failed (" + failure + "). Saved to " + path + " instead.";
    }

    /**
     * Saves a match and returns where. If the game's file cannot be used, a new one is made.
     *
     * @throws BadInputException if no folder can be written to
     */
    public Path write(Match<?, ?, ?> match) {
        String text = match.save();
        String problem = null;
        if (path != null && !holds(path, contents)) {
            problem = "something else has changed " + path;
        } else if (path != null) {
            try {
                return text.equals(contents) && Files.exists(path) ? path : store(path, text);
            } catch (BadInputException unwritable) {
                problem = unwritable.getMessage();
            }
        }
        failure = failure == null ? problem : failure;
        for (Path folder : folders) {
            try {
                Path file = NewFiles.writeNumbered(folder, stem(match), SUFFIX, out -> out.write(text));
                use(file, text);
                return file;
            } catch (BadInputException unwritable) {
                problem = problem == null ? unwritable.getMessage() : problem;
            }
        }
        throw new BadInputException(problem == null ? "there is no folder to save in" : problem);
    }

    private void use(Path file, String text) {
        path = file;
        contents = text;
    }

    private Path store(Path file, String text) {
        TextFiles.write(file, text);
        use(file, text);
        return file;
    }

    /** Returns how the names of a game's files start. */
    static String stem(Match<?, ?, ?> match) {
        String id = CharMatcher.forPredicate(Character::isLetterOrDigit)
                .negate()
                .replaceFrom(match.game().type().id(), '-');
        return id + "-" + match.seed();
    }

    private static boolean isUnfinishedSave(Match<?, ?, ?> match, Path source, String text) {
        Replay saved = Replay.parse(text, source.toString());
        return !match.isOver()
                && saved.checksums().size() == saved.moves().size()
                && saved.toJson().equals(text);
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }

    private static boolean holds(Path file, String text) {
        try {
            return OutputFile.isStream(file)
                    || !Files.isRegularFile(file)
                    || TextFiles.read(file).equals(text);
        } catch (BadInputException notOurs) {
            return false;
        }
    }
}
