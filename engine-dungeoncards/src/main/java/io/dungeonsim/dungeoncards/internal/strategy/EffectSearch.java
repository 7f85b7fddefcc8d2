package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.dungeoncards.internal.CompiledRules;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.Grid;
import java.util.stream.Stream;

/**
 * Plays one move of a search through its written effects. It averages over their chance, and takes the best answer to
 * each question. Chance is drawn afresh after a question, so no answer is chosen with its result known.
 */
final class EffectSearch {
    private static final int MOST_QUESTIONS = 6;

    /** An offer must gain this much in log odds, so that the network's noise does not accept a plain drawback. */
    private static final double RELUCTANCE = 0.03;

    private final Effort effort;
    private final Next next;
    private final Dungeon[] scratch;
    private long seed;
    private int playsLeft;

    private long plays;

    /** How hard a move is tried. A real answer gets many worlds, so that a rare disaster is seen. */
    enum Effort {
        /** For the move that is being chosen. */
        FULL(200, 16, 4, 1000),
        /** For the moves after it, and for quick games. */
        LIGHT(3, 3, 2, 24);

        // The worlds in which chance is tried: for an answer, for a move, and for the answers that follow either.
        final int answerWorlds;
        final int moveWorlds;
        final int laterWorlds;
        /** Bounds the cost of one move, where questions and chance are nested. */
        final int mostPlays;

        Effort(int answerWorlds, int moveWorlds, int laterWorlds, int mostPlays) {
            this.answerWorlds = answerWorlds;
            this.moveWorlds = moveWorlds;
            this.laterWorlds = laterWorlds;
            this.mostPlays = mostPlays;
        }
    }

    /** Values what a move has led to. */
    @FunctionalInterface
    interface Next {
        /** Searches up to a level, or no further if that is 0. */
        double value(Dungeon after, int last);
    }

    EffectSearch(CompiledRules compiled, Effort effort, Next next) {
        this.next = next;
        this.effort = effort;
        scratch = Stream.generate(() -> new Dungeon(compiled))
                .limit(compiled.written ? MOST_QUESTIONS + 1 : 0)
                .toArray(Dungeon[]::new);
    }

    /** Picks the worlds of a decision. Every move meets the same ones, so that luck cancels out. */
    void reseed(long worlds) {
        seed = worlds;
    }

    /** Returns how many moves it has played in all. */
    long plays() {
        return plays;
    }

    double valueOfMove(Dungeon before, int move, int last) {
        playsLeft = effort.mostPlays / 4;
        return average(before, move, effort.moveWorlds, 0, last);
    }

    double valueOfAnswer(Dungeon before, int answer, int last) {
        playsLeft = effort.mostPlays;
        return answer(before, answer, effort.answerWorlds, 0, last);
    }

    /** An answer that does nothing wins a near tie, wherever the card lists it. */
    private double answer(Dungeon before, int answer, int worlds, int asked, int last) {
        double value = average(before, Grid.FIRST_ANSWER + answer, worlds, asked, last);
        long declining = before.decliningAnswers();
        return declining == 0 || (declining >>> answer & 1) != 0
                ? value
                : value * (1 - RELUCTANCE * (1 - value) - 1e-9);
    }

    private double average(Dungeon before, int move, int worlds, int asked, int last) {
        Dungeon played = scratch[asked];
        double sum = 0;
        int tried = 0;
        for (boolean chance = true; chance && tried < worlds && (tried == 0 || playsLeft > 0); tried++) {
            playsLeft--;
            plays++;
            played.copyFrom(before);
            played.reseedEffects(seed + (long) asked * effort.answerWorlds + tried);
            played.play(move, null);
            chance = played.usedChance();
            // Searching on from every world would cost too much.
            int reach = chance || asked > (effort == Effort.FULL ? 1 : 0) ? 0 : last;
            sum += played.isAsking() && asked < MOST_QUESTIONS && playsLeft > 0
                    ? bestAnswer(played, asked + 1, reach)
                    : next.value(played, reach);
        }
        return sum / tried;
    }

    private double bestAnswer(Dungeon asking, int asked, int last) {
        double best = 0;
        for (long rest = asking.answers(); rest != 0; rest &= rest - 1) {
            best = Math.max(best, answer(asking, Long.numberOfTrailingZeros(rest), effort.laterWorlds, asked, last));
        }
        return best;
    }
}
