package io.dungeonsim.app.soak;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import io.dungeonsim.app.catalog.Catalog;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;

/** Runs one target over a range of seeds, as docs/releasing.md describes. It exits with 1 if it finds a fault. */
public final class Soak {
    private static final int MOST_SECONDS = Integer.getInteger("soak.seconds", 30);
    private static final int SHOWN_FRAMES = 16;

    private final Target target;
    private final Counts counts = new Counts();
    private final Set<String> kinds = new HashSet<>();
    private Thread worker;
    private final ExecutorService executor = Executors.newSingleThreadExecutor(task -> worker = new Thread(task));

    private Soak(Target target) {
        this.target = target;
    }

    public static void main(String[] arguments) throws InterruptedException, ExecutionException {
        if (arguments.length < 2 || arguments.length > 3) {
            System.err.println("usage: Soak TARGET FIRST-SEED LAST-SEED, or Soak TARGET SEED to shrink a fault");
            System.err.println("targets: " + Targets.GAMES + " and " + Targets.READERS);
            System.exit(2);
        }
        double share = Double.parseDouble(System.getProperty("soak.share", "1"));
        Soak soak = new Soak(Targets.named(arguments[0], Catalog.open(List.of()), share));
        long first = Long.parseLong(arguments[1]);
        long last = Long.parseLong(arguments[arguments.length - 1]);
        AtomicLong done = new AtomicLong(first - 1);
        // In a hook, so that Ctrl-C prints the counts too.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() ->
                        System.out.println(arguments[0] + ", seeds " + first + " to " + done + ": " + soak.counts)));
        try {
            while (done.get() < last) {
                soak.run(done.get() + 1, arguments.length == 2);
                done.incrementAndGet();
            }
        } catch (TimeoutException stuck) {
            // The thread cannot be stopped, so the run ends here.
            soak.counts.add("faults", 1);
            System.out.println("seed " + done.incrementAndGet() + ": no answer in " + MOST_SECONDS + " s");
            print(soak.worker.getStackTrace());
        }
        System.exit(soak.counts.of("faults") == 0 ? 0 : 1);
    }

    private void run(long seed, boolean shrinks) throws InterruptedException, ExecutionException, TimeoutException {
        String input = target.input(seed);
        if (shrinks) {
            System.out.println(input);
        }
        Fault fault = await(executor.submit(() -> Fault.find(target, input, seed, counts)))
                .orElse(null);
        if (fault == null) {
            return;
        }
        counts.add("faults", 1);
        if (kinds.add(fault.kind())) {
            System.out.println(
                    "seed " + seed + ": " + Ascii.truncate(fault.thrown().toString(), 500, "..."));
            print(Throwables.getRootCause(fault.thrown()).getStackTrace());
        }
        if (shrinks) {
            Optional<String> kind = Optional.of(fault.kind());
            System.out.println("shrunk to:\n"
                    + TextShrinker.shrink(
                            input,
                            smaller -> Fault.find(target, smaller, seed, new Counts())
                                    .map(Fault::kind)
                                    .equals(kind)));
        }
    }

    // It waits a second at a time, so that a run can be suspended without timing out.
    private static <T> T await(Future<T> answer) throws InterruptedException, ExecutionException, TimeoutException {
        for (int seconds = 1; ; seconds++) {
            try {
                return answer.get(1, TimeUnit.SECONDS);
            } catch (TimeoutException late) {
                if (seconds == MOST_SECONDS) {
                    throw late;
                }
            }
        }
    }

    private static void print(StackTraceElement[] frames) {
        Arrays.stream(frames).limit(SHOWN_FRAMES).forEach(frame -> System.out.println("    at " + frame));
    }
}
