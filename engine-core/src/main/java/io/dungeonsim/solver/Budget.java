package io.dungeonsim.solver;

import io.dungeonsim.input.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * How much work one position may take before it is reported as unfinished. It is immutable. Both limits are counted by
 * the search itself, so a verdict is the same on every machine.
 */
public final class Budget {
    /** The highest limit on nodes. */
    public static final int MOST_NODES = 2_000_000_000;

    /** The highest limit on memory, in MiB. */
    public static final int MOST_MEBIBYTES = 1024;

    private static final Budget STANDARD = new Budget(10_000_000, 128);

    private final int nodes;
    private final int mebibytes;

    private Budget(int nodes, int mebibytes) {
        this.nodes = nodes;
        this.mebibytes = mebibytes;
    }

    /** Returns ten million nodes and 128 MiB. */
    public static Budget standard() {
        return STANDARD;
    }

    /** Returns the most positions that a search may examine. */
    public int nodes() {
        return nodes;
    }

    /** Returns the most MiB of positions that a search may hold. Each thread has its own. */
    public int mebibytes() {
        return mebibytes;
    }

    /**
     * Changes the limit on nodes.
     *
     * @throws BadInputException unless it is from 1 to {@link #MOST_NODES}
     */
    public Budget withNodes(int nodes) {
        return new Budget(checked("nodes", nodes, MOST_NODES), mebibytes);
    }

    /**
     * Changes the limit on memory.
     *
     * @throws BadInputException unless it is from 1 to {@link #MOST_MEBIBYTES}
     */
    public Budget withMebibytes(int mebibytes) {
        return new Budget(nodes, checked("MiB", mebibytes, MOST_MEBIBYTES));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Budget budget && nodes == budget.nodes && mebibytes == budget.mebibytes;
    }

    @Override
    public int hashCode() {
        return 31 * nodes + mebibytes;
    }

    @Override
    public String toString() {
        return nodes + " nodes and " + mebibytes + " MiB";
    }

    private static int checked(String unit, int amount, int most) {
        if (amount < 1 || amount > most) {
            throw new BadInputException("a solver's budget is 1 to " + most + " " + unit + ", not " + amount);
        }
        return amount;
    }
}
