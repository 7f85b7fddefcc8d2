package io.dungeonsim.app.playtest;

import io.dungeonsim.app.play.KeptGame;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.replay.Replay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The games that people played under one set of rules and in the same seats, each once. */
final class RuleSetGames<M, V, E> {
    private final Game<M, V, E> game;
    private final List<Integer> seats;
    private final Map<Long, List<Played<M, V, E>>> bySeed = new LinkedHashMap<>();
    private int repeats;

    /**
     * A verified game.
     *
     * @param place the file that it came from
     * @param isNoted whether its undos and hints are known
     */
    record Played<M, V, E>(String place, Match<M, V, E> match, int undos, int hints, boolean isNoted) {
        boolean isAssisted() {
            return undos > 0 || hints > 0;
        }

        boolean continues(Played<M, V, E> start) {
            List<M> moves = match.history();
            int length = start.match.decisions();
            return moves.size() >= length && moves.subList(0, length).equals(start.match.history());
        }

        Played<M, V, E> withNotesOf(Played<M, V, E> copy) {
            return new Played<>(
                    place, match, Math.max(undos, copy.undos), Math.max(hints, copy.hints), isNoted || copy.isNoted);
        }
    }

    RuleSetGames(Game<M, V, E> game, List<Integer> seats) {
        this.game = game;
        this.seats = seats;
    }

    /** Plays a game's moves to verify them, and adds it. */
    void add(String place, KeptGame kept, boolean isNoted) {
        Replay replay = kept.replay();
        Match<M, V, E> match = game.start(replay.seed());
        while (match.decisions() < replay.moves().size()) {
            replay.step(match);
        }
        Played<M, V, E> added = new Played<>(place, match, kept.undos(), kept.hints(), isNoted);
        List<Played<M, V, E>> sameSeed = bySeed.computeIfAbsent(replay.seed(), seed -> new ArrayList<>());
        // A game that was sent while under way, and again later, is one game.
        for (int i = 0; i < sameSeed.size(); i++) {
            Played<M, V, E> known = sameSeed.get(i);
            if (known.continues(added) || added.continues(known)) {
                sameSeed.set(i, known.continues(added) ? known.withNotesOf(added) : added.withNotesOf(known));
                repeats++;
                return;
            }
        }
        sameSeed.add(added);
    }

    Game<M, V, E> game() {
        return game;
    }

    /** Returns the seats that people took, or none if they took all. */
    List<Integer> seats() {
        return seats;
    }

    int repeats() {
        return repeats;
    }

    List<Played<M, V, E>> unassisted() {
        return all().stream().filter(played -> !played.isAssisted()).toList();
    }

    List<Played<M, V, E>> assisted() {
        return all().stream().filter(Played::isAssisted).toList();
    }

    /** Returns the games by seed, so that the answer does not depend on the order of the files. */
    List<Played<M, V, E>> all() {
        return bySeed.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.<Played<M, V, E>>comparingLong(
                                played -> played.match().seed())
                        .thenComparing(played -> played.match().history().toString()))
                .toList();
    }
}
