package io.dungeonsim.app.play;

import io.dungeonsim.app.catalog.Shell;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TerminalText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Saves each game that the player leaves, and collects the messages to print at the end, safe for a terminal. */
public final class Autosave {
    private final String program;
    private final List<String> resumeOptions;
    private final List<String> messages = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private @Nullable GameFolder kept;
    private boolean hasKept;

    /** Takes the program's name and the options for the printed command that resumes a game. */
    public Autosave(String program, List<String> resumeOptions) {
        this.program = program;
        this.resumeOptions = List.copyOf(resumeOptions);
    }

    /** Also keeps every game in a folder, for playtests. */
    public void keepIn(GameFolder folder) {
        kept = folder;
    }

    /** Saves a game as the other {@code leave} does, and keeps it for playtests even if it is over. */
    public void leave(InteractiveGame<?, ?, ?> game, SaveFile file) {
        leave(game.match(), file);
        try {
            hasKept |= kept != null && kept.keep(game);
        } catch (BadInputException unwritable) {
            warnings.add("the game was not kept for playtests: " + unwritable.getMessage());
        }
    }

    /** Returns whether a game has been kept for playtests. */
    public boolean hasKept() {
        return hasKept;
    }

    /** Returns a message for each game that could not be kept for playtests. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Saves a game if it is under way or already has a file. If no file can be written, the messages hold the game. */
    public void leave(Match<?, ?, ?> match, SaveFile file) {
        messages.add(TerminalText.line(PlayText.result(match)));
        if (file.path().isEmpty() && (match.isOver() || match.decisions() == 0)) {
            return;
        }
        try {
            Path path = file.write(match);
            file.failure().ifPresent(failure -> errors.add(TerminalText.line(file.describe())));
            messages.add(TerminalText.line(
                    match.isOver() ? "Saved to " + path + "." : "Saved. To go on: " + resumeCommand(match, path)));
        } catch (BadInputException nowhere) {
            errors.add(String.valueOf(nowhere.getMessage()));
            messages.add("Not saved. Put this text in a file, and give it to --resume:");
            messages.add(match.save());
        }
    }

    /** Returns how each game stood, and how to resume it. */
    public List<String> messages() {
        return List.copyOf(messages);
    }

    /** Returns a message for each game that could not be saved to its own file. */
    public List<String> errors() {
        return List.copyOf(errors);
    }

    private String resumeCommand(Match<?, ?, ?> match, Path file) {
        List<String> words =
                new ArrayList<>(List.of(program, "play", match.game().type().id(), "--resume", Shell.path(file)));
        words.addAll(resumeOptions);
        return Shell.command(words);
    }
}
