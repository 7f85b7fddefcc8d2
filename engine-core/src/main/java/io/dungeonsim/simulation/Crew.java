package io.dungeonsim.simulation;

import io.dungeonsim.statistics.internal.Hopper;
import java.util.ArrayList;
import java.util.List;

/** One thread's seats, one for each arm, which turn a stretch of seeds into a tally. */
final class Crew {
    private final Batch batch;
    private final Question question;
    private final Ledger ledger;
    private final Watcher watcher;
    private final Seat[] seats;

    Crew(Batch batch, Ledger ledger) {
        this.batch = batch;
        this.ledger = ledger;
        question = batch.question;
        watcher = new Watcher(question);
        seats = new Seat[question.arms.size()];
        for (int i = 0; i < seats.length; i++) {
            seats[i] = new Seat(question.layouts.get(i), i == 0 ? watcher::newWorker : question.arms.get(i)::newWorker);
        }
    }

    Ledger.Stretch play(Ledger.Claim claim) {
        Tally tally = new Tally(question, claim.firstSeed(), claim.games());
        List<GameRow> rows = new ArrayList<>();
        if (seats.length == 1 && !batch.hasRows() && !question.partUsage && question.matchLimit == 0) {
            playAlone(seats[0], tally.arms[0], claim.firstSeed(), claim.games());
        } else {
            for (int i = 0; i < claim.games() && !ledger.isClosed(); i++) {
                playAll(claim.firstSeed() + i, tally, rows);
            }
        }
        return new Ledger.Stretch(tally, rows);
    }

    private void playAlone(Seat seat, ArmCounts counts, long firstSeed, int games) {
        Hopper hopper = new Hopper(counts.metrics);
        for (int i = 0; i < games && !ledger.isClosed(); i++) {
            Result result = seat.play(firstSeed + i);
            if (counts.addEnding(firstSeed + i, result)) {
                hopper.add(result.metrics());
            }
        }
        hopper.empty();
    }

    private void playAll(long seed, Tally tally, List<GameRow> rows) {
        watcher.newGame();
        Result first = seats[0].play(seed);
        tally.arms[0].add(seed, first);
        watcher.countParts(tally.partUses);
        if (batch.hasRows()) {
            rows.add(question.layouts.get(0).row(0, seed, first));
        }
        if (tally.matches.size() < question.matchLimit && watcher.matches(first)) {
            tally.matches.add(question.layouts.get(0).row(0, seed, first));
        }
        for (int arm = 1; arm < seats.length && !ledger.isClosed(); arm++) {
            Result result = seats[arm].play(seed);
            tally.arms[arm].add(seed, result);
            if (batch.hasRows()) {
                rows.add(question.layouts.get(arm).row(arm, seed, result));
            }
            if (question.paired) {
                tally.pairings[arm - 1].add(seed, first, result);
            }
        }
    }
}
