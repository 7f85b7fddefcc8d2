package io.dungeonsim.lab;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.rules.Rules;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A position as the seed and moves that reach it, so that it can be reached under other rules too. */
record SavedPosition(Replay replay, Rules rules, Map<String, Integer> metrics) {
    private static final int MOST_DIFFERENCES_NAMED = 4;

    static SavedPosition of(Match<?, ?, ?> match) {
        if (match.isOver()) {
            throw new BadInputException(
                    "the saved game is over, so no game can start from it; save an earlier position");
        }
        return new SavedPosition(match.toReplay(), match.game().rules(), match.metrics());
    }

    /** Plays the saved seed and moves under a game's rules. */
    <M, V, E> Match<M, V, E> under(Game<M, V, E> game) {
        if (!game.type().id().equals(replay.gameId())) {
            throw new BadInputException("the saved game is one of " + replay.gameId() + ", not of "
                    + game.type().id());
        }
        Match<M, V, E> match = Match.start(game, replay.seed(), replay.redraws());
        for (String move : replay.moves()) {
            refuseIfOver(match);
            try {
                match.playText(move);
            } catch (IllegalMoveException illegal) {
                throw new BadInputException(
                        "these rules do not reach the saved position: its move " + (match.decisions() + 1) + ", "
                                + Spelling.quote(move) + ", is not legal under them",
                        illegal);
            }
        }
        refuseIfOver(match);
        return match;
    }

    /** Says where games start under other rules than the saved game's. */
    Optional<String> noteUnder(Game<?, ?, ?> game) {
        if (game.rules().equals(rules)) {
            return Optional.empty();
        }
        List<String> differences = under(game).metrics().entrySet().stream()
                .filter(now ->
                        !metrics.getOrDefault(now.getKey(), now.getValue()).equals(now.getValue()))
                .map(now -> now.getKey() + " is " + now.getValue() + " in place of " + metrics.get(now.getKey()))
                .limit(MOST_DIFFERENCES_NAMED)
                .toList();
        return Optional.of("The rules differ from the saved game's, so games start where its seed and moves lead under"
                + " these rules." + (differences.isEmpty() ? "" : " There, " + String.join(", ", differences) + "."));
    }

    private static void refuseIfOver(Match<?, ?, ?> match) {
        if (match.isOver()) {
            throw new BadInputException(
                    "these rules do not reach the saved position: under them the game is over after "
                            + NumberText.count(match.decisions(), "move"));
        }
    }
}
