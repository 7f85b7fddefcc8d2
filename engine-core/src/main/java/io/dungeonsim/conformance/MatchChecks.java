package io.dungeonsim.conformance;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Checks a game through {@link Match}: move names, the text for each position, undo and saving. */
final class MatchChecks<M, V, E> {
    // Undo replays from the seed, so a long game is undone at evenly spaced moves.
    private static final int MOST_UNDOS = 200;

    private final Game<M, V, E> game;

    MatchChecks(Game<M, V, E> game) {
        this.game = game;
    }

    void check(ReferenceGame<M, V, E> reference) {
        Match<M, V, E> match = game.start(reference.seed);
        reference.atEachPosition(Guarantee.NO_CRASH, played -> {
            List<E> events = played == 0 ? match.openingEvents() : play(reference, match);
            checkDescriptions(reference, match, events);
            namesParseBack(reference, match);
        });
        Match<M, V, E> undone = game.start(reference.seed);
        int stride = 1 + reference.length() / MOST_UNDOS;
        reference.atEachPosition(Guarantee.UNDO_AND_SAVE, played -> {
            if (played > 0) {
                List<E> events = play(reference, undone);
                if (played % stride == 0) {
                    checkUndoAndRedo(reference, undone, events);
                }
            }
        });
    }

    /** Saves the game after some moves, loads it, and plays the loaded one to the end. */
    void savesAndLoads(ReferenceGame<M, V, E> reference, int savedAfter) {
        List<Match<M, V, E>> current = new ArrayList<>(List.of(game.start(reference.seed)));
        reference.atEachPosition(Guarantee.UNDO_AND_SAVE, played -> {
            if (played > 0) {
                play(reference, current.get(0));
            }
            if (played == savedAfter) {
                current.set(0, game.type().load(current.get(0).save()));
            }
            if (played >= savedAfter) {
                reference.expectSame(
                        Guarantee.UNDO_AND_SAVE,
                        played,
                        "saved and loaded after " + savedAfter + " moves",
                        current.get(0).copyState());
            }
        });
    }

    private List<E> play(ReferenceGame<M, V, E> reference, Match<M, V, E> match) {
        int played = match.decisions();
        int index = reference.positions.get(played).codes().indexOf(reference.codes.get(played));
        return match.play(match.legalMoves().get(index));
    }

    private void checkUndoAndRedo(ReferenceGame<M, V, E> reference, Match<M, V, E> match, List<E> events) {
        int played = match.decisions();
        match.undo();
        reference.expectSame(Guarantee.UNDO_AND_SAVE, played - 1, "after an undo", match.copyState());
        reference.expectNone(
                Guarantee.UNDO_AND_SAVE,
                played,
                "undone and played again",
                StateSnapshot.difference("list of events", events, play(reference, match)));
        reference.expectSame(Guarantee.UNDO_AND_SAVE, played, "undone and played again", match.copyState());
    }

    private void checkDescriptions(ReferenceGame<M, V, E> reference, Match<M, V, E> match, List<E> events) {
        V view = match.view();
        game.board(view);
        match.legalMoves().forEach(move -> game.preview(view, move));
        for (E event : events) {
            game.describe(event);
            game.partsUsed(event, game::describePart);
            game.partsDrawn(event, game::describePart);
        }
        match.cause().ifPresent(game::describeCause);
        double progress = match.copyState().progress();
        if (!(progress >= 0 && progress <= 1)) {
            throw reference.failure(Guarantee.NO_CRASH, match.decisions(), "progress is " + progress + ", not 0 to 1");
        }
        for (String metric : List.of(game.depthMetric(), game.scoreMetric())) {
            if (!match.metrics().containsKey(metric)) {
                throw reference.failure(Guarantee.NO_CRASH, match.decisions(), "no metric is called " + metric);
            }
        }
    }

    private void namesParseBack(ReferenceGame<M, V, E> reference, Match<M, V, E> match) {
        Set<String> seen = new HashSet<>();
        for (M move : match.legalMoves()) {
            String name = String.valueOf(move);
            String problem = "";
            if (name.isEmpty() || name.contains(";") || !name.equals(Spelling.tidy(name))) {
                problem = "is empty, or holds a semicolon or stray spaces";
            } else if (!seen.add(name.toLowerCase(Locale.ROOT))) {
                problem = "is given to two legal moves";
            } else if (!parses(match, name.toUpperCase(Locale.ROOT), move)) {
                problem = "does not parse back to its move";
            }
            if (!problem.isEmpty()) {
                throw reference.failure(Guarantee.MOVES, match.decisions(), "the name '" + name + "' " + problem);
            }
        }
    }

    private boolean parses(Match<M, V, E> match, String text, M move) {
        try {
            return match.parse(text).equals(move);
        } catch (IllegalMoveException refused) {
            return false;
        }
    }
}
