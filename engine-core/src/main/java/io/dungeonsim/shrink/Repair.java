package io.dungeonsim.shrink;

import io.dungeonsim.game.MoveList;
import java.util.ArrayList;
import java.util.List;

/** Plays moves that were recorded in other positions, passing over or replacing those that are no longer legal. */
final class Repair {
    private static final int LOOKAHEAD = 6;

    private Repair() {}

    /** Follows the moves, and then plays at random, until the attempt ends or is too long. */
    static <M, V, E> void follow(Search<M, V, E> search, Attempt<M, V, E> attempt, List<Line.Move> script) {
        int next = 0;
        while (search.mayExtend(attempt)) {
            MoveList legal = attempt.legal();
            int index = -1;
            if (next < script.size()) {
                List<String> texts = texts(search, attempt);
                int ahead = firstLegal(script, next, texts);
                if (ahead >= 0) {
                    index = texts.indexOf(script.get(ahead).text());
                    next = ahead + 1;
                } else {
                    index = similar(search, script.get(next), legal, texts);
                    // A move that nothing resembles may become legal after a forced one, so it often gets another try.
                    next += index >= 0 || search.random.below(3) == 0 ? 1 : 0;
                }
            }
            search.play(attempt, legal.get(index >= 0 ? index : search.random.below(legal.size())));
        }
    }

    private static List<String> texts(Search<?, ?, ?> search, Attempt<?, ?, ?> attempt) {
        MoveList legal = attempt.legal();
        List<String> texts = new ArrayList<>(legal.size());
        for (int i = 0; i < legal.size(); i++) {
            texts.add(attempt.text(legal.get(i)));
        }
        search.spend(legal.size() / 8);
        return texts;
    }

    private static int firstLegal(List<Line.Move> script, int from, List<String> texts) {
        for (int i = from; i < Math.min(script.size(), from + LOOKAHEAD); i++) {
            if (texts.contains(script.get(i).text())) {
                return i;
            }
        }
        return -1;
    }

    /** Returns the index of a legal move with the same code, or else of one with the same first word, or else -1. */
    private static int similar(Search<?, ?, ?> search, Line.Move wanted, MoveList legal, List<String> texts) {
        if (legal.indexOf(wanted.code()) >= 0) {
            return legal.indexOf(wanted.code());
        }
        String verb = wanted.text().substring(0, wanted.text().indexOf(' ') + 1);
        List<Integer> alike = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            if (!verb.isEmpty() && texts.get(i).startsWith(verb)) {
                alike.add(i);
            }
        }
        return alike.isEmpty() ? -1 : search.random.pick(alike);
    }
}
