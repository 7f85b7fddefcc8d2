package io.dungeonsim.simulation;

import io.dungeonsim.input.BadInputException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays one arm's games on one thread. Whatever a game throws becomes a crashed result, and the worker is replaced. */
final class ArmRunner {
    final Result result;
    private final int arm;
    private final Supplier<Arm.Worker> workers;
    private final CurrentGame current;
    private Arm.@Nullable Worker worker;
    // The same worker, for whichever thread closes it first.
    private final AtomicReference<Arm.@Nullable Worker> unclosed = new AtomicReference<>();
    private boolean nextTimedOut;

    ArmRunner(int arm, MetricLayout layout, Supplier<Arm.Worker> workers, CurrentGame current) {
        this.arm = arm;
        this.workers = workers;
        this.current = current;
        result = new Result(layout.size());
    }

    /** Makes the first game count as timed out without being played, because another thread has already tried it. */
    void timeOutFirstGame() {
        nextTimedOut = true;
    }

    Result play(long seed) {
        Arm.Worker playing = worker == null ? newWorker(seed) : worker;
        if (playing != null) {
            current.begin(arm, seed);
            try {
                result.ending = Result.UNSET;
                playing.play(seed, result);
                if (result.ending == Result.UNSET) {
                    throw new IllegalStateException("the worker set no outcome");
                }
            } catch (Throwable failure) {
                crash(failure);
            }
            current.end();
        }
        return result;
    }

    // Making a bot can hang too. It is timed apart, so that a slow start does not count against the first game.
    private Arm.@Nullable Worker newWorker(long seed) {
        if (nextTimedOut) {
            nextTimedOut = false;
            result.timedOut();
            return null;
        }
        current.begin(arm, seed);
        try {
            worker = workers.get();
            unclosed.set(worker);
        } catch (BadInputException unfit) {
            throw unfit;
        } catch (Throwable failure) {
            crash(failure);
        }
        current.end();
        return worker;
    }

    private void crash(Throwable failure) {
        // Running out of memory is not the fault of one seed, and would not repeat.
        if (failure instanceof VirtualMachineError fatal && !(failure instanceof StackOverflowError)) {
            throw fatal;
        }
        worker = null;
        result.crashed(failure);
        close();
    }

    /** Closes the worker, if there is one. Any thread may call it. A failure is printed, and loses no result. */
    void close() {
        Arm.Worker open = unclosed.getAndSet(null);
        try {
            if (open != null) {
                open.close();
            }
        } catch (RuntimeException | AssertionError | LinkageError failure) {
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
        }
    }
}
