package io.dungeonsim.explain;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.strategy.StrategySpec;
import java.util.function.IntUnaryOperator;

/** A game that has been played, which can go back to any of its positions. */
final class PlayedGame<M, V> {
    private final Mover<M> mover;
    private Match<M, V, ?> match;

    /** Gives the move that was played in a position. */
    @FunctionalInterface
    private interface Mover<M> {
        M next(Match<M, ?, ?> position);
    }

    private PlayedGame(Match<M, V, ?> start, Mover<M> mover) {
        this.mover = mover;
        match = start;
    }

    static <M, V> PlayedGame<M, V> of(Match<M, V, ?> played) {
        var moves = played.history();
        return new PlayedGame<>(played.fromStart(), position -> moves.get(position.decisions()));
    }

    /** Takes, for the number of moves played, the index of the next among the legal ones. */
    static <M, V> PlayedGame<M, V> of(Game<M, V, ?> game, long seed, IntUnaryOperator indexes) {
        return new PlayedGame<>(
                game.start(seed), position -> position.legalMoves().get(indexes.applyAsInt(position.decisions())));
    }

    /** Returns the position after some moves. It is valid until the next call. */
    Match<M, V, ?> after(int moves) {
        if (match.decisions() > moves) {
            match = match.fromStart();
        }
        while (match.decisions() < moves) {
            match.play(mover.next(match));
        }
        return match;
    }

    /** Returns the move that was played after some others. */
    M moveAfter(int moves) {
        return mover.next(after(moves));
    }

    Playouts<M, V> playouts(int moves, StrategySpec<M, V> judge) {
        return Playouts.from(after(moves), judge).untilWon();
    }
}
