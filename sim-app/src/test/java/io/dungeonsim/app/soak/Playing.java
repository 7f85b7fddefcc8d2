package io.dungeonsim.app.soak;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.effect.RunawayEffectException;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.json.JsonForm;

/** Plays at random as a host does, so that views, previews and sentences are made too. */
public final class Playing {
    private Playing() {}

    /** Plays a game to its end, or for a number of moves. */
    public static <M, V, E> Match<M, V, E> asHost(Game<M, V, E> game, long seed, int mostMoves) {
        Rng random = new Rng(seed);
        Match<M, V, E> match = game.start(seed);
        match.openingEvents().forEach(game::describe);
        while (!match.isOver() && match.decisions() < mostMoves) {
            M move = random.pick(match.legalMoves());
            match.preview(move);
            match.play(move).forEach(game::describe);
        }
        game.board(match.view());
        JsonForm.text(match.view());
        return match;
    }

    /** Counts a game that was stopped because its effects never end. Rules that compile may fail in no other way. */
    static void countRunaway(BadInputException stopped, Counts counts) {
        if (!(stopped instanceof RunawayEffectException
                || stopped.getMessage().matches("(Play never reaches|Effects set each other off too many).*"))) {
            throw new AssertionError("rules that compiled were refused in play: " + stopped.getMessage(), stopped);
        }
        counts.add("stopped for runaway effects", 1);
    }
}
