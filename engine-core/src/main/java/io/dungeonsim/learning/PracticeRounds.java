package io.dungeonsim.learning;

import io.dungeonsim.chance.Chance;
import java.util.stream.Stream;

/**
 * Plays practice games in rounds. While the workers play one round with fixed weights, one of them learns the round
 * before, game by game in the order of the seeds. So no result depends on which thread did what.
 */
final class PracticeRounds<M, V> {
    private static final int RECENT_GAMES = 2000;

    private final TrainingPlan plan;
    private final Workers workers;
    private final long key;
    private final double budget;
    private final Model playing;
    private final Learner learner;
    private final RuleMix<M, V, Practice> practices;
    private final boolean[] won;
    private Experience[] current;
    private Experience[] previous;
    private int unlearnt;

    // Read by the thread that reports progress.
    private volatile long games;
    private volatile double counted;
    private volatile double winRate;

    PracticeRounds(Training<M, V> training, Workers workers, Model start, boolean trainedBefore, long key) {
        this.workers = workers;
        this.key = key;
        plan = training.design.plan();
        budget = plan.games * training.effort;
        playing = start.copy();
        learner = new Learner(start, plan, trainedBefore);
        practices = new RuleMix<>(training, workers, game -> training.design.newPractice(game, playing));
        won = new boolean[plan.gamesPerRound];
        current = Stream.generate(Experience::new).limit(won.length).toArray(Experience[]::new);
        previous = Stream.generate(Experience::new).limit(won.length).toArray(Experience[]::new);
    }

    /** Practises until a share of the budget is spent, and returns the model, which later calls change. */
    Model playUntil(double share) {
        while (counted < share * budget) {
            round();
        }
        learnPrevious();
        return learner.model();
    }

    long games() {
        return games;
    }

    double done() {
        return Math.min(1, counted / budget);
    }

    double winRate() {
        return winRate;
    }

    /** Returns how many games one has counted as, on average. */
    double meanLength() {
        return counted / games;
    }

    private void round() {
        long first = games;
        learner.publish(playing);
        workers.run(1 + current.length, (worker, task) -> {
            if (task == 0) {
                learnPrevious();
                return;
            }
            long seed = Chance.bits(key, first + task - 1);
            Experience experience = current[task - 1];
            experience.clear();
            won[task - 1] = practices.play(worker, seed, practice -> practice.play(seed, experience));
            experience.requireEnded();
        });
        double total = counted;
        double recent = winRate;
        for (int i = 0; i < current.length; i++) {
            total += Math.max(1, current[i].work() / (double) plan.usualWork);
            recent += ((won[i] ? 1 : 0) - recent) / Math.min(RECENT_GAMES, first + i + 1);
        }
        counted = total;
        winRate = recent;
        games = first + current.length;
        Experience[] played = current;
        current = previous;
        previous = played;
        unlearnt = played.length;
    }

    private void learnPrevious() {
        // The last round still moves the weights a little, or the smallest effort would learn nothing.
        float left = (float) Math.max(0.01, 1 - done());
        for (int i = 0; i < unlearnt; i++) {
            learner.learn(previous[i], left);
        }
        unlearnt = 0;
    }
}
