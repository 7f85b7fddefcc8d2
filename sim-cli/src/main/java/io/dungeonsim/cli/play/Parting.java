package io.dungeonsim.cli.play;

import io.dungeonsim.app.catalog.Shell;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Puts games away as the player leaves them, and gathers what to tell the player once the terminal is restored. */
final class Parting {
    private final String program;
    private final List<String> pluginArguments;
    private final List<String> lines = new ArrayList<>();
    private boolean failed;

    Parting(String program, List<String> pluginArguments) {
        this.program = program;
        this.pluginArguments = List.copyOf(pluginArguments);
    }

    /** Saves a game that is under way or already has a file. */
    void leave(Sitting<?, ?, ?> sitting) {
        Match<?, ?, ?> match = sitting.match();
        lines.add(sitting.standing());
        if (sitting.file().path().isEmpty() && (match.isOver() || match.decisions() == 0)) {
            return;
        }
        try {
            Path file = sitting.file().write(match);
            lines.add(match.isOver() ? "Saved to " + file + "." : "Saved. To go on: " + resumeCommand(match, file));
        } catch (BadInputException nowhere) {
            failed = true;
            lines.add("Not saved: " + nowhere.getMessage() + ". Put this text in a file, and give it to --resume:");
            lines.add(match.save());
        }
    }

    List<String> lines() {
        return List.copyOf(lines);
    }

    /** Returns whether a game could not be written to any file. */
    boolean failed() {
        return failed;
    }

    private String resumeCommand(Match<?, ?, ?> match, Path file) {
        List<String> words =
                new ArrayList<>(List.of(program, "play", match.game().type().id(), "--resume", file.toString()));
        words.addAll(pluginArguments);
        return Shell.command(words);
    }
}
