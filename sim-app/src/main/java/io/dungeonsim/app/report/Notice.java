package io.dungeonsim.app.report;

import io.dungeonsim.game.Game;
import java.util.List;

/** Something that a reader must know before trusting an answer. */
public record Notice(Kind kind, String text) {
    /** The kinds of notice, gravest first. */
    public enum Kind {
        /** An expectation did not hold, so the command fails. */
        FAILURE,
        /** The work was interrupted. The text is a clause, such as {@code interrupted after 40 games}. */
        PARTIAL,
        /** A reason to doubt the figures. */
        WARNING,
        /** A caveat, such as the game's own note on its rules. */
        NOTE
    }

    public static Notice partial(String clause) {
        return new Notice(Kind.PARTIAL, clause);
    }

    public static Notice warning(String text) {
        return new Notice(Kind.WARNING, text);
    }

    public static Notice note(String text) {
        return new Notice(Kind.NOTE, text);
    }

    /** Returns a game's own notes on its rules. */
    public static List<Notice> notesOf(Game<?, ?, ?> game) {
        return game.notes().stream().map(Notice::note).toList();
    }

    /** Returns the text of each notice of one kind. */
    public static List<String> texts(List<Notice> notices, Kind kind) {
        return notices.stream()
                .filter(notice -> notice.kind == kind)
                .map(Notice::text)
                .toList();
    }
}
