package io.dungeonsim.app.record;

import io.dungeonsim.app.record.Playthrough.Step;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.replay.Replay;
import java.util.AbstractCollection;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The steps of a recorded game, in order. The views of a long game would not fit in memory, so each iteration plays
 * such a game again from its seed, and verifies it. The steps of a short game are kept, so that it can be shown even if
 * its engine has a bug that makes it differ each time.
 */
public final class RecordedSteps<M, V, E> extends AbstractCollection<Step<M, V, E>> {
    static final int MOST_KEPT = 500;

    private final Game<M, V, E> game;
    private final Replay replay;
    private final List<M> moves;
    private final List<Step<M, V, E>> kept;

    RecordedSteps(Game<M, V, E> game, Replay replay, List<M> moves, List<Step<M, V, E>> kept) {
        this.game = game;
        this.replay = replay;
        this.moves = List.copyOf(moves);
        this.kept = kept.size() == moves.size() ? List.copyOf(kept) : List.of();
    }

    /** Returns the move of each step, without playing the game again. */
    public List<M> moves() {
        return moves;
    }

    @Override
    public int size() {
        return moves.size();
    }

    @Override
    public Iterator<Step<M, V, E>> iterator() {
        if (kept.size() == moves.size()) {
            return kept.iterator();
        }
        Match<M, V, E> match = Match.start(game, replay.seed(), replay.redraws());
        return IntStream.range(0, moves.size())
                .mapToObj(index -> Step.of(match, moves.get(index), () -> replay.step(match)))
                .iterator();
    }
}
