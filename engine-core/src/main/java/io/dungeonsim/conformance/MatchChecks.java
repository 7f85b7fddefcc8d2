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

/** Checks a game as a host meets it: move names, what it says about a position, undo and saving. */
final class MatchChecks<M, V, E> {
    // Undo replays from the seed, so a long game is undone at evenly spaced moves.
    private static final int MOST_UNDOS = 200;

    private final Game<M, V, E> game;

    MatchChecks(Game<M, V, E> game) {
        this.game = game;
    }

    void check(Trace<M, V, E> trace) {
        Match<M, V, E> match = game.start(trace.seed);
        trace.atEachPosition(Guarantee.NO_CRASH, played -> {
            List<E> events = played == 0 ? match.openingEvents() : play(trace, match);
            speaks(trace, match, events);
            namesParseBack(trace, match);
        });
        Match<M, V, E> undone = game.start(trace.seed);
        int stride = 1 + trace.length() / MOST_UNDOS;
        trace.atEachPosition(Guarantee.UNDO_AND_SAVE, played -> {
            if (played > 0) {
                List<E> events = play(trace, undone);
                if (played % stride == 0) {
                    redoes(trace, undone, events);
                }
            }
        });
    }

    /** Saves the game after some moves, loads it, and plays the loaded one to the end. */
    void savesAndLoads(Trace<M, V, E> trace, int savedAfter) {
        List<Match<M, V, E>> current = new ArrayList<>(List.of(game.start(trace.seed)));
        trace.atEachPosition(Guarantee.UNDO_AND_SAVE, played -> {
            if (played > 0) {
                play(trace, current.get(0));
            }
            if (played == savedAfter) {
                current.set(0, game.type().load(current.get(0).save()));
            }
            if (played >= savedAfter) {
                trace.expectSame(
                        Guarantee.UNDO_AND_SAVE,
                        played,
                        "saved and loaded after " + savedAfter + " moves",
                        current.get(0).copyState());
            }
        });
    }

    private List<E> play(Trace<M, V, E> trace, Match<M, V, E> match) {
        int played = match.decisions();
        int index = trace.positions.get(played).codes().indexOf(trace.codes.get(played));
        return match.play(match.legalMoves().get(index));
    }

    private void redoes(Trace<M, V, E> trace, Match<M, V, E> match, List<E> events) {
        int played = match.decisions();
        match.undo();
        trace.expectSame(Guarantee.UNDO_AND_SAVE, played - 1, "after an undo", match.copyState());
        trace.expectNone(
                Guarantee.UNDO_AND_SAVE,
                played,
                "undone and played again",
                Position.difference("list of events", events, play(trace, match)));
        trace.expectSame(Guarantee.UNDO_AND_SAVE, played, "undone and played again", match.copyState());
    }

    private void speaks(Trace<M, V, E> trace, Match<M, V, E> match, List<E> events) {
        V view = match.view();
        game.board(view);
        match.legalMoves().forEach(move -> game.preview(view, move));
        for (E event : events) {
            game.describe(event);
            game.partsUsed(event, unused -> {});
        }
        double progress = match.copyState().progress();
        if (!(progress >= 0 && progress <= 1)) {
            throw trace.failure(Guarantee.NO_CRASH, match.decisions(), "progress is " + progress + ", not 0 to 1");
        }
        for (String metric : List.of(game.depthMetric(), game.scoreMetric())) {
            if (!match.metrics().containsKey(metric)) {
                throw trace.failure(Guarantee.NO_CRASH, match.decisions(), "no metric is called " + metric);
            }
        }
    }

    private void namesParseBack(Trace<M, V, E> trace, Match<M, V, E> match) {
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
                throw trace.failure(Guarantee.MOVES, match.decisions(), "the name '" + name + "' " + problem);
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
