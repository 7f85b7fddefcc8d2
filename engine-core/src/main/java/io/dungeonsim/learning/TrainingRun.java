package io.dungeonsim.learning;

import io.dungeonsim.chance.Chance;
import java.util.concurrent.atomic.AtomicInteger;

/** One training: stages of practice with a short check after each, and then a test on fresh seeds. */
final class TrainingRun<M, V> {
    private static final int STAGES = 4;
    private static final int FEWEST_CHECK_GAMES = 8;
    // About how the time divides, for the progress display only.
    private static final double TEST_SHARE = 0.2;

    final Workers workers;

    private final Training<M, V> training;
    private final BotFile start;
    private final long key;
    private final PracticeRounds<M, V> rounds;
    private final AtomicInteger tested = new AtomicInteger();
    private volatile int testGames;
    private volatile Checked checked;

    /** The first bot and the best so far, on the seeds of the checks. */
    private record Checked(Scores start, Scores best) {}

    TrainingRun(Training<M, V> training) {
        this.training = training;
        workers = new Workers(training.threads);
        start = training.firstBot();
        boolean trainedBefore = start.games() > 0;
        // A bot that goes on with the same seed must still meet new games.
        key = Chance.key(training.seed, start.games());
        Model model = trainedBefore ? start.model() : training.untrained();
        start.requireDesign(training.design);
        rounds = new PracticeRounds<>(training, workers, model, trainedBefore, key("practice"));
        checked = new Checked(new Scores(start, 0), new Scores(start, 0));
    }

    TrainingResult train() {
        // The tests grow more slowly than a large effort, and shrink in step with a small one.
        double scale = Math.min(training.effort, Math.sqrt(training.effort));
        int stages = (int) Math.max(1, Math.ceil(STAGES * scale));
        BotFile latest = practise(1, stages);
        if (training.untested) {
            for (int stage = 2; stage <= stages; stage++) {
                latest = practise(stage, stages);
            }
            return new Scores(latest, 0).result(new Scores(start, 0), latest, true, rounds.games(), false);
        }
        int checkGames = Math.max(FEWEST_CHECK_GAMES, testGames(scale) / STAGES);
        Scores first = check(start, checkGames);
        Scores best = first;
        BotFile candidate = latest;
        for (int stage = 1; stage <= stages; stage++) {
            latest = stage == 1 ? latest : practise(stage, stages);
            Scores scores = check(latest, checkGames);
            // A later bot has learnt more, so a short check must show it to be worse before it is passed over.
            if (!scores.isClearlyWorseThan(best)) {
                candidate = latest;
                best = scores.beats(first) ? scores : best;
                checked = new Checked(first, best);
            }
        }
        testGames =
                training.testGames > 0 ? training.testGames : Math.max(STAGES * FEWEST_CHECK_GAMES, testGames(scale));
        Scores after = test(candidate);
        Scores before = test(start);
        boolean improved = after.replaces(before);
        // A bot that a full training could not better needs no warning under these rules. A brief one shows nothing.
        boolean thorough = training.effort >= 1 && testGames >= testGames(1);
        // Random weights get a warning of their own, under any rules.
        boolean relabel = thorough || start.games() == 0;
        BotFile kept = improved ? candidate : relabel ? start.labelled(training.game.rules()) : start;
        return after.result(before, kept, improved, rounds.games(), false);
    }

    TrainingResult bestSoFar() {
        Checked now = checked;
        boolean improved = now.best.replaces(now.start);
        return now.best.result(now.start, improved ? now.best.bot : start, improved, rounds.games(), true);
    }

    void report(TrainingMonitor monitor) {
        double testDone = testGames == 0 ? 0 : tested.get() / (2.0 * testGames);
        monitor.progress((1 - TEST_SHARE) * rounds.done() + TEST_SHARE * testDone, rounds.games(), rounds.winRate());
    }

    void stop() {
        workers.stop();
    }

    // The first stages are short, so that a training that is stopped early has a checked bot to keep.
    private BotFile practise(int stage, int stages) {
        double share = (double) stage / stages;
        Model model = rounds.playUntil(share * share);
        return training.file(model, start.games() + rounds.games());
    }

    private int testGames(double scale) {
        return (int) (training.design.plan().testGames * scale / rounds.meanLength());
    }

    private Scores check(BotFile bot, int games) {
        return new Scores(bot, games).play(training, workers, key("check"), () -> {});
    }

    private Scores test(BotFile bot) {
        return new Scores(bot, testGames).play(training, workers, key("test"), tested::incrementAndGet);
    }

    private long key(String stream) {
        return Chance.key(key, Chance.stream(stream));
    }
}
