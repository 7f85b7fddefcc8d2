package io.dungeonsim.app.soak;

import com.google.common.base.Throwables;
import io.dungeonsim.input.BadInputException;
import java.util.Arrays;
import java.util.Optional;

/** What a target threw, where it should have succeeded or refused its input. */
record Fault(Throwable thrown) {
    /** Runs a target, and counts the input as accepted or refused unless it finds a fault. */
    static Optional<Fault> find(Target target, String input, long seed, Counts counts) {
        try {
            try {
                target.run(input, seed, counts);
                counts.add("accepted", 1);
            } catch (BadInputException refusal) {
                Target.requireClear(refusal.getMessage());
                counts.add("refused", 1);
            }
            return Optional.empty();
        } catch (RuntimeException | Error thrown) {
            return Optional.of(new Fault(thrown));
        }
    }

    /** Returns a text that is the same for faults with one cause: what was thrown, and where. */
    String kind() {
        Throwable cause = Throwables.getRootCause(thrown);
        // The line at which a stack or the heap runs out is a matter of luck.
        return cause instanceof VirtualMachineError
                ? cause.getClass().getSimpleName()
                : cause.getClass().getSimpleName() + " at "
                        + Arrays.stream(cause.getStackTrace())
                                .map(String::valueOf)
                                .filter(frame -> frame.startsWith("io.dungeonsim."))
                                .findFirst()
                                .orElse("an unknown place");
    }
}
