package io.dungeonsim.app.catalog;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import io.dungeonsim.app.files.NewFiles;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A new game or strategy in one source file, made from a template.
 *
 * @param id the name in lower case with hyphens, which is a game's id
 */
public record Starter(boolean isGame, Path file, String id, String source) {
    private static final List<String> KINDS = List.of("game", "strategy");
    private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9]*([-_ ][A-Za-z0-9]+)*");
    private static final Splitter WORDS = Splitter.onPattern("[-_ ]|(?<=[a-z0-9])(?=[A-Z])");
    private static final Pattern COMMENTS_AND_TEXT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\n]*|\"[^\"]*\"");

    /** Takes {@code game} or {@code strategy}, and a name such as {@code MyGame}, {@code my-game} or {@code src/MyGame.java}. */
    public static Starter of(String kind, String typed, Catalog catalog) {
        if (!KINDS.contains(Spelling.fold(kind))) {
            throw new BadInputException(Spelling.unknown("kind", kind, KINDS));
        }
        boolean isGame = Spelling.same(kind, "game");
        Path path = path(typed);
        String name = String.valueOf(path.getFileName()).replaceFirst("\\.java$", "");
        if (path.getFileName() == null || !NAME.matcher(name).matches()) {
            throw notAName(typed);
        }
        List<String> words = WORDS.splitToList(name);
        String id = Ascii.toLowerCase(String.join("-", words));
        String className = words.stream()
                .map(word -> Ascii.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
        String placeholder = isGame ? "MyGame" : "MyBot";
        String template = template(placeholder);
        String code = COMMENTS_AND_TEXT.matcher(template).replaceAll("").replace(placeholder, "");
        if (Pattern.compile("\\b" + className + "\\b").matcher(code).find()) {
            throw new BadInputException("the file already uses the name " + className + "; choose another");
        }
        if (isGame && catalog.games().stream().anyMatch(game -> Spelling.same(game.id(), id))) {
            throw new BadInputException("there is already a game called " + id + "; choose another name");
        }
        String source = template.replace(placeholder, className).replace("my-game", id);
        return new Starter(isGame, path.resolveSibling(className + ".java"), id, source);
    }

    /** Writes the file, unless anything has its name. */
    public void write() {
        if (!NewFiles.write(file, out -> out.write(source))) {
            throw new BadInputException(file + " exists, and was left as it is; choose another name");
        }
    }

    /** Returns the commands to try on the file, quoted for a shell. */
    public List<String> nextCommands(String program) {
        String path = Shell.path(file);
        List<List<String>> commands = isGame
                ? List.of(
                        List.of("play", id, "--plugin", path),
                        List.of("run", id, "--plugin", path, "--strategy", "mcts"),
                        List.of("check", id, "--plugin", path))
                : List.of(
                        List.of("run", "scoundrel", "--strategy", path, "--games", "1000"),
                        List.of(
                                "compare",
                                "scoundrel",
                                "--strategy",
                                path,
                                "--games",
                                "1000",
                                "--vs",
                                "strategy=greedy"),
                        List.of("replay", "scoundrel", "--strategy", path));
        return commands.stream()
                .map(words -> Shell.quote(program) + " " + Shell.command(words))
                .toList();
    }

    private static Path path(String typed) {
        try {
            return Path.of(typed);
        } catch (InvalidPathException invalid) {
            throw notAName(typed);
        }
    }

    private static BadInputException notAName(String typed) {
        return new BadInputException(Spelling.quote(typed)
                + " cannot be a name; start with a letter, and use ASCII letters, digits and hyphens, as in my-game");
    }

    private static String template(String name) {
        try {
            return Resources.toString(Resources.getResource(Starter.class, name + ".java"), StandardCharsets.UTF_8);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
