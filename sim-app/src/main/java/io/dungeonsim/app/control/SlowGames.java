package io.dungeonsim.app.control;

import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Tally;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A backend that names the seed of a game that has played for ten seconds, and of those in play at a cancellation. */
public final class SlowGames implements Backend {
    static final Duration SLOW = Duration.ofSeconds(10);

    private static final int MOST_NAMED = 5;

    private final Backend workers;
    private final JobMonitor job;
    private Duration threshold = SLOW;
    private int warnings;

    public SlowGames(Backend workers, JobMonitor job) {
        this.workers = workers;
        this.job = job;
    }

    @Override
    public Tally run(Batch batch, Monitor monitor) {
        Set<Long> named = new HashSet<>();
        Map<Long, Duration> unfinished = new TreeMap<>();
        Tally tally = workers.run(batch, new ForwardingMonitor(monitor) {

            @Override
            public void slowGame(int arm, long seed, Duration time) {
                if (isCancelled()) {
                    unfinished.put(seed, time);
                } else if (time.compareTo(threshold) >= 0 && named.add(seed)) {
                    warn(seed, time, batch.timeout().isPresent());
                }
            }
        });
        nameUnfinished(unfinished);
        return tally;
    }

    static String warning(long seed, Duration time, boolean withAdvice) {
        return "seed " + seed + " has been in play for " + time.toSeconds() + " s"
                + (withAdvice ? "; --timeout SECONDS would count such a game as crashed" : "");
    }

    private void warn(long seed, Duration time, boolean limited) {
        job.warn(warning(seed, time, !limited && warnings == 0));
        // A strategy whose every game is slow must not flood the screen, and a game that hangs must still be named.
        if (++warnings % MOST_NAMED == 0) {
            threshold = threshold.multipliedBy(2);
        }
    }

    private void nameUnfinished(Map<Long, Duration> unfinished) {
        List<String> longest = unfinished.entrySet().stream()
                .sorted(Map.Entry.<Long, Duration>comparingByValue().reversed())
                .limit(MOST_NAMED)
                .map(game -> "seed " + game.getKey()
                        + (game.getValue().toSeconds() == 0
                                ? ""
                                : " (for " + game.getValue().toSeconds() + " s)"))
                .toList();
        if (!longest.isEmpty()) {
            int more = unfinished.size() - longest.size();
            job.inform("still in play: " + String.join(", ", longest) + (more == 0 ? "" : " and " + more + " more"));
        }
    }
}
