package io.dungeonsim.simulation;

import io.dungeonsim.input.BadInputException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One thread's worker for one arm. Whatever a game throws becomes a crashed result, and the worker is replaced. */
final class Seat {
    final Result result;
    private final Supplier<Arm.Worker> workers;
    private Arm.@Nullable Worker worker;

    Seat(Layout layout, Supplier<Arm.Worker> workers) {
        this.workers = workers;
        result = new Result(layout.size());
    }

    Result play(long seed) {
        Arm.Worker playing = worker == null ? hire() : worker;
        if (playing != null) {
            try {
                result.ending = Result.UNSET;
                playing.play(seed, result);
                if (result.ending == Result.UNSET) {
                    throw new IllegalStateException("the worker set no outcome");
                }
            } catch (Throwable failure) {
                crash(failure);
            }
        }
        return result;
    }

    private Arm.@Nullable Worker hire() {
        try {
            worker = workers.get();
        } catch (BadInputException unfit) {
            throw unfit;
        } catch (Throwable failure) {
            crash(failure);
        }
        return worker;
    }

    private void crash(Throwable failure) {
        // Running out of memory is not the fault of one seed, and would not repeat.
        if (failure instanceof VirtualMachineError fatal && !(failure instanceof StackOverflowError)) {
            throw fatal;
        }
        worker = null;
        result.crashed(failure);
    }
}
