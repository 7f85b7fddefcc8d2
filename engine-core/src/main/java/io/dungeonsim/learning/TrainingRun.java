package io.dungeonsim.learning;

import io.dungeonsim.chance.Chance;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One training: stages of practice with a short check after each, and then a test on fresh seeds. */
final class TrainingRun<M, V> {
    private static final int STAGES = 4;
    private static final int FEWEST_CHECK_GAMES = 8;
    // About how the time divides, for the progress display only.
    private static final double TEST_SHARE = 0.2;

    private final Training<M, V> training;
    private final Workers workers;
    private final BotFile start;
    private final long key;
    private final PracticeRounds<M, V> rounds;
    private final AtomicInteger tested = new AtomicInteger();
    private volatile int testGames;
    private volatile Checked checked;

    /** The first bot and the best so far, on the seeds of the checks. */
    private record Checked(Scores start, Scores best) {}

    TrainingRun(Training<M, V> training, @Nullable BotFile first) {
        this.training = training;
        workers = new Workers(training.threads);
        boolean trainedBefore = first != null && first.games() > 0;
        // A bot that goes on with the same seed must still meet new games.
        key = Chance.key(training.seed, first == null ? 0 : first.games());
        Model model = first != null && trainedBefore
                ? first.model()
                : Model.untrained(training.design.plan(), key("weights"));
        start = first == null ? file(model, 0) : first;
        start.requireDesign(training.design);
        rounds = new PracticeRounds<>(training, workers, model, trainedBefore, key("practice"));
        checked = new Checked(new Scores(start, 0), new Scores(start, 0));
    }

    TrainingResult train() {
        // The tests grow more slowly than a large effort, and shrink in step with a small one.
        double scale = Math.min(training.effort, Math.sqrt(training.effort));
        int stages = (int) Math.max(1, Math.ceil(STAGES * scale));
        BotFile latest = practise(1.0 / stages);
        int checkGames = Math.max(FEWEST_CHECK_GAMES, testGames(scale) / STAGES);
        Scores first = check(start, checkGames);
        Scores best = first;
        BotFile candidate = latest;
        for (int stage = 1; stage <= stages; stage++) {
            latest = stage == 1 ? latest : practise((double) stage / stages);
            Scores scores = check(latest, checkGames);
            // A later bot has learnt more, so a short check must show it to be worse before it is passed over.
            if (!scores.isClearlyWorseThan(best)) {
                candidate = latest;
                best = scores.beats(first) ? scores : best;
                checked = new Checked(first, best);
            }
        }
        testGames = Math.max(STAGES * FEWEST_CHECK_GAMES, testGames(scale));
        return test(candidate).result(test(start), rounds.games(), false);
    }

    TrainingResult bestSoFar() {
        Checked now = checked;
        return now.best.result(now.start, rounds.games(), true);
    }

    void report(TrainingMonitor monitor) {
        double testDone = testGames == 0 ? 0 : tested.get() / (2.0 * testGames);
        monitor.progress((1 - TEST_SHARE) * rounds.done() + TEST_SHARE * testDone, rounds.games(), rounds.winRate());
    }

    void stop() {
        workers.stop();
    }

    private BotFile practise(double until) {
        Model model = rounds.playUntil(until);
        return file(model, start.games() + rounds.games());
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

    private BotFile file(Model model, long games) {
        return BotFile.of(training.game.type().id(), training.game.rules(), training.design.id(), games, model);
    }

    private long key(String stream) {
        return Chance.key(key, Chance.stream(stream));
    }
}
