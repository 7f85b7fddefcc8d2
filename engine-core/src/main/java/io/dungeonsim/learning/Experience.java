package io.dungeonsim.learning;

import java.util.ArrayList;
import java.util.List;

/**
 * What one practice game teaches. It copies the inputs that it is given.
 *
 * <p>Record each {@link #position} in order and then the {@link #end}. A position learns the
 * lambda-return of those after it. A game may hold several such sequences.
 */
public final class Experience {
    final Inputs inputs = new Inputs();
    private final List<Entry> entries = new ArrayList<>();
    private int count;
    private int lastPosition = -1;

    private int examples;
    private long extraWork;

    enum Kind {
        POSITION,
        EXAMPLE,
        END
    }

    /** One call's record. Entries are reused from game to game. */
    static final class Entry {
        Kind kind = Kind.END;
        int from;
        int to;
        int output;
        int seat;

        /** A searched value, a target or a reward, by kind. It is NaN if there is none. */
        float value;

        /** A position's own lambda, or NaN. */
        float lambda;
    }

    /** Makes an empty one, as for testing a {@link Practice}. */
    public Experience() {}

    /** Records the next position that the game went through, and the output that values it. */
    public Experience position(Inputs position, int output) {
        append(Kind.POSITION, position).output = output;
        lastPosition = count - 1;
        examples++;
        return this;
    }

    /** Gives what a search found the last position to be worth. It takes the place of the next position's value. */
    public Experience searched(double value) {
        last().value = TrainingPlan.share(value);
        return this;
    }

    /**
     * Overrides lambda for the step from the last position. Use 1 within a turn, so that only whole turns count as
     * steps, or 0 with {@link #searched} when the move played was a random one.
     */
    public Experience lambda(double lambda) {
        last().lambda = TrainingPlan.share(lambda);
        return this;
    }

    /** Says whose side the last position is valued from, where seats compete. Each seat learns from its own. */
    public Experience seat(int seat) {
        last().seat = seat;
        return this;
    }

    /**
     * Ends the sequence of positions.
     *
     * @param rewards what the end is worth, from 0 to 1: one number, or one for each {@link #seat}. For a game that
     *     was cut short, give the value of the position reached.
     */
    public void end(double... rewards) {
        for (int seat = 0; seat < rewards.length; seat++) {
            Entry entry = append(Kind.END);
            entry.seat = seat;
            entry.value = TrainingPlan.share(rewards[seat]);
        }
        lastPosition = -1;
    }

    /** Records a position outside any sequence, with the value from 0 to 1 that it should have. */
    public void example(Inputs position, int output, double value) {
        Entry entry = append(Kind.EXAMPLE, position);
        entry.output = output;
        entry.value = TrainingPlan.share(value);
        examples++;
    }

    /** Counts work that left no record, such as search, toward {@link TrainingPlan#withUsualWork}. */
    public void addWork(long work) {
        extraWork += work;
    }

    /** Returns the number of positions and examples recorded. */
    public int size() {
        return examples;
    }

    long work() {
        return examples + extraWork;
    }

    int entries() {
        return count;
    }

    Entry entry(int index) {
        return entries.get(index);
    }

    void requireEnded() {
        if (lastPosition >= 0) {
            throw new IllegalStateException("a practice game recorded positions, but not their end");
        }
    }

    void clear() {
        inputs.clear();
        count = 0;
        examples = 0;
        extraWork = 0;
        lastPosition = -1;
    }

    private Entry last() {
        if (lastPosition < 0) {
            throw new IllegalStateException("no position has been recorded");
        }
        return entries.get(lastPosition);
    }

    private Entry append(Kind kind, Inputs own) {
        Entry entry = append(kind);
        inputs.addAll(own);
        entry.to = inputs.size;
        return entry;
    }

    private Entry append(Kind kind) {
        if (count == entries.size()) {
            entries.add(new Entry());
        }
        Entry entry = entries.get(count++);
        entry.kind = kind;
        entry.from = inputs.size;
        entry.to = inputs.size;
        entry.seat = 0;
        entry.value = Float.NaN;
        entry.lambda = Float.NaN;
        return entry;
    }
}
