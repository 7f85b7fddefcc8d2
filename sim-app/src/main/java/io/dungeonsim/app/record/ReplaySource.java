package io.dungeonsim.app.record;

import com.google.common.base.CharMatcher;
import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.replay.Replay;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;

/**
 * A replay file that the user named, with the game that it is of.
 *
 * @param name the file as it was typed
 */
public record ReplaySource(String name, Replay replay, GameType<?, ?, ?> type) {
    /** Returns whether a word is meant as a file rather than as a game. A misspelt game counts as a game. */
    public static boolean isFile(String word, Catalog catalog) {
        return catalog.games().stream().noneMatch(type -> Spelling.same(type.id(), word))
                && (CharMatcher.anyOf("./\\").matchesAnyOf(word) || Files.exists(Path.of(word)));
    }

    /** Reads a file and finds its game. A revision is for a file written by hand, which names none. */
    public static ReplaySource read(String name, OptionalInt revision, Catalog catalog) {
        Replay written = Replay.read(Path.of(name));
        Replay replay = revision.isPresent() ? written.withRevision(revision.getAsInt()) : written;
        try {
            return new ReplaySource(name, replay, catalog.gameOf(replay));
        } catch (BadInputException unknown) {
            throw new BadInputException(name + ": " + unknown.getMessage(), unknown);
        }
    }

    /** Plays and verifies the file's first moves, of which it must have that many. */
    public Match<?, ?, ?> position(int moves) {
        Match<?, ?, ?> match = replay.start(type);
        while (match.decisions() < moves) {
            replay.step(match);
        }
        return match;
    }

    /** Returns how many moves of a playthrough of this file matched their checksums; 0 if it diverged. */
    public int verifiedMoves(Playthrough<?, ?, ?> played) {
        return played.divergence().isPresent()
                ? 0
                : Math.min(played.steps().size(), replay.checksums().size());
    }
}
