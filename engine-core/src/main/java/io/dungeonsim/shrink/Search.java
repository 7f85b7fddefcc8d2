package io.dungeonsim.shrink;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.strategy.Bot;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The search under one set of rules: the best line so far, and the work that is left. Work is counted in moves and not
 * in time, so that the result is the same on every machine.
 */
final class Search<M, V, E> {
    /** What a strategy's move counts as, in plain moves. */
    static final int COST_OF_BOT_MOVE = 30;

    private static final int OTHER_SEEDS = 1_000_000;

    final Game<M, V, E> game;
    final Fault<M, V, E> fault;
    final Rng random = new Rng(Chance.stream("shrink"));
    private final boolean sameSeed;
    private final IntPredicate cancelled;
    private Line best;
    private int longestWanted;
    private long workLeft;
    private long seedsTried;

    /** Starts from a line that shows the fault, or that did under other rules. Only lines up to a length count. */
    Search(
            Game<M, V, E> game,
            Fault<M, V, E> fault,
            Line start,
            int longestWanted,
            boolean sameSeed,
            IntPredicate cancelled) {
        this.game = game;
        this.fault = fault;
        this.longestWanted = longestWanted;
        this.sameSeed = sameSeed;
        this.cancelled = cancelled;
        best = start;
    }

    /** Runs each kind of search once, with this much work for each, and returns whether any found a line. */
    boolean round(long work) {
        int before = longestWanted;
        List<Runnable> passes = List.of(
                () -> new Deletions<>(this).run(),
                () -> new Rollouts<>(this).run(),
                () -> new BeamSearch<>(this).run());
        for (Runnable pass : passes) {
            workLeft = work;
            pass.run();
        }
        return longestWanted < before;
    }

    Line best() {
        return best;
    }

    int longestWanted() {
        return longestWanted;
    }

    boolean goesOn() {
        return workLeft > 0 && longestWanted >= 0 && !isCancelled();
    }

    boolean isCancelled() {
        return cancelled.test(best.length());
    }

    void spend(int work) {
        workLeft -= work;
    }

    Attempt<M, V, E> newAttempt() {
        return new Attempt<>(game, fault);
    }

    /** Returns whether one more move could still give a line that is short enough. */
    boolean mayExtend(Attempt<M, V, E> attempt) {
        return attempt.isOpen() && attempt.length() < longestWanted;
    }

    void play(Attempt<M, V, E> attempt, int code) {
        attempt.play(code);
        spend(fault.costOfMove());
    }

    void play(Attempt<M, V, E> attempt, Bot<M, V> bot) {
        attempt.play(bot.choose(attempt.state(), attempt.length()), bot);
        spend(fault.costOfMove());
    }

    /** Starts an attempt with the first moves of the best line, as far as they are legal. */
    void startWithBest(Attempt<M, V, E> attempt, int moves) {
        attempt.start(best.seed(), best.redraws());
        spend(1);
        for (int i = 0; i < moves && mayExtend(attempt); i++) {
            int code = best.moves().get(i).code();
            if (attempt.legal().indexOf(code) < 0) {
                return;
            }
            attempt.play(code);
            spend(1);
        }
    }

    /** Starts an attempt on another seed, where that is allowed, or part of the way along the best line. */
    void startAnywhere(Attempt<M, V, E> attempt) {
        if (sameSeed || random.below(3) == 0) {
            startWithBest(attempt, random.below(4) == 0 ? 0 : random.below(best.length() + 1));
        } else {
            attempt.start(1 + seedsTried++ % OTHER_SEEDS, List.of());
            spend(fault.costOfMove());
        }
    }

    /** Takes an attempt as the best line if it shows the fault and is short enough, and returns whether it did. */
    boolean offer(Attempt<M, V, E> attempt) {
        if (!attempt.showsFault() && !fault.needsWholeGames()) {
            return false;
        }
        Line line = attempt.confirm().orElse(null);
        spend(attempt.length());
        if (line == null || line.length() > longestWanted) {
            return false;
        }
        best = line;
        longestWanted = line.length() - 1;
        return true;
    }
}
