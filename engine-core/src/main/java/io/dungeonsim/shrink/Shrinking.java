package io.dungeonsim.shrink;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.replay.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** One run of a shrinker: shortens the line, then drops rule changes, and repeats while either helps. */
final class Shrinking<M, V, E> {
    private static final long WORK_OF_A_PASS = 150_000;
    private static final int MOST_ROUNDS = 12;
    private static final int MOST_ROUNDS_WITHOUT_GAIN = 3;
    // Many rule changes may have to be tried, so each gets a smaller search.
    private static final int SHARE_FOR_A_RULE = 6;

    private final long work;
    private final boolean sameSeed;
    private final IntPredicate cancelled;
    private final List<String> dropped = new ArrayList<>();
    private Search<M, V, E> search;

    Shrinking(
            Game<M, V, E> game,
            Fault<M, V, E> fault,
            Line line,
            double effort,
            boolean sameSeed,
            IntPredicate cancelled) {
        work = (long) Math.ceil(effort * WORK_OF_A_PASS);
        this.sameSeed = sameSeed;
        this.cancelled = cancelled;
        search = new Search<>(game, fault, line, line.length() - 1, sameSeed, cancelled);
    }

    Shrunk<M, V, E> run() {
        shorten(MOST_ROUNDS_WITHOUT_GAIN);
        boolean goesOn = true;
        while (goesOn) {
            goesOn = dropRuleChanges() && shorten(1);
        }
        return new Shrunk<>(search.game, record(), search.fault.describe(), dropped, search.isCancelled());
    }

    /** Returns whether the line got shorter. */
    private boolean shorten(int mostRoundsWithoutGain) {
        int before = search.best().length();
        int withoutGain = 0;
        for (int round = 0; round < MOST_ROUNDS && withoutGain < mostRoundsWithoutGain; round++) {
            withoutGain = search.round(work) ? 0 : withoutGain + 1;
        }
        return search.best().length() < before;
    }

    private boolean dropRuleChanges() {
        int before = dropped.size();
        for (List<String> keys : RuleChangeGroups.of(search.game.rules())) {
            if (!search.isCancelled() && !dropped.containsAll(keys)) {
                tryWithout(keys);
            }
        }
        return dropped.size() > before;
    }

    // A change does not matter if a game without it shows the fault as soon.
    private void tryWithout(List<String> keys) {
        Game<M, V, E> plainer;
        Fault<M, V, E> fault;
        try {
            plainer = search.game.type().compile(RuleChangeGroups.without(search.game.rules(), keys));
            fault = search.fault.under(plainer);
        } catch (BadInputException stillNeeded) {
            return;
        }
        Line best = search.best();
        Search<M, V, E> trial = new Search<>(plainer, fault, best, best.length(), sameSeed, cancelled);
        if (trial.round(1 + work / SHARE_FOR_A_RULE)) {
            search = trial;
            dropped.addAll(keys);
        }
    }

    private Replay record() {
        Line line = search.best();
        List<String> checksums = new ArrayList<>();
        try {
            Match<M, V, E> match = Match.start(search.game, line.seed(), line.redraws());
            for (String move : line.texts()) {
                match.playText(move);
                checksums.add(match.checksum());
            }
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError theCrash) {
            // The move that crashes has no checksum.
        }
        return Replay.of(search.game, line.seed(), line.texts(), checksums).withRedraws(line.redraws());
    }
}
