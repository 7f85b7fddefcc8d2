package io.dungeonsim.simulation;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.statistics.internal.LineCodec;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * A piece of work for a {@link Backend}: one or more arms, each to play the same range of seeds. It is immutable.
 * Every simulation and every lab command is a deterministic sequence of batches.
 */
public final class Batch {
    /** The cause of a game that crashed by passing its {@link #withTimeout time limit}. */
    public static final String TIMEOUT = "timeout";

    private static final long NO_LIMIT = Long.MAX_VALUE;
    private static final String KIND = "batch";
    private static final int MOST_MATCHES = 100_000;

    final BatchSpec spec;
    private final long firstSeed;
    private final long games;
    private final boolean rows;
    private final long timeoutNanos;

    private Batch(BatchSpec spec, long firstSeed, long games, boolean rows, long timeoutNanos) {
        checkSeeds(firstSeed, games);
        this.spec = spec;
        this.firstSeed = firstSeed;
        this.games = games;
        this.rows = rows;
        this.timeoutNanos = timeoutNanos;
    }

    /**
     * Returns the batch in which each arm plays the seeds from {@code firstSeed} to {@code firstSeed + games - 1}.
     *
     * @throws BadInputException if there are no games, or the last seed does not fit a long
     */
    public static Batch of(List<Arm> arms, long firstSeed, long games) {
        return new Batch(
                new BatchSpec(arms, BatchSpec.Pairs.NONE, false, false, List.of(), 0),
                firstSeed,
                games,
                false,
                NO_LIMIT);
    }

    /**
     * Reads the text of {@link #toText()}, rebuilding each arm from its definition, as {@link Arm#parse} does.
     *
     * @throws BadInputException if the text is damaged or of another release
     */
    public static Batch parse(String text, Function<String, Arm> arms) {
        return LineCodec.decode(
                KIND,
                text,
                in -> new Batch(
                        BatchSpec.read(in, arms), in.readLong(), in.readLong(), in.readBoolean(), in.readLong()));
    }

    /** Returns the same work on other seeds. The tallies of adjacent ranges merge. */
    public Batch withSeeds(long first, long count) {
        return new Batch(spec, first, count, rows, timeoutNanos);
    }

    /** Returns this batch with each later arm also compared with the first, for {@link Tally#pairing(int)}. */
    public Batch withPairing() {
        return withSpec(new BatchSpec(
                arms(), BatchSpec.Pairs.WITH_FIRST, spec.partUsage, spec.logs, spec.conditions, spec.matchLimit));
    }

    /** Returns this batch with every two arms compared, for {@link Tally#pairing(int, int)}. It suits a few arms. */
    public Batch withAllPairings() {
        return withSpec(new BatchSpec(
                arms(), BatchSpec.Pairs.ALL, spec.partUsage, spec.logs, spec.conditions, spec.matchLimit));
    }

    /** Returns this batch with the parts that the first arm uses counted too, for {@link Tally#partUses()}. */
    public Batch withPartUses() {
        return withSpec(new BatchSpec(arms(), spec.pairs, true, spec.logs, spec.conditions, spec.matchLimit));
    }

    /**
     * Returns this batch as a search for the first arm's first games that meet all of some conditions, such as {@code
     * outcome=won}, {@code hp<=2} or {@code event=fled}. It is done as soon as they are found.
     *
     * @throws BadInputException if a condition does not fit the arm, or the limit is not from 1 to 100,000
     */
    public Batch withSearch(List<String> conditions, int limit) {
        if (limit < 1 || limit > MOST_MATCHES) {
            throw new BadInputException("the limit is " + limit + "; it must be 1 to " + MOST_MATCHES);
        }
        List<Condition> parsed = conditions.stream()
                .map(text -> Condition.parse(text, arms().get(0)))
                .toList();
        return withSpec(new BatchSpec(arms(), spec.pairs, spec.partUsage, spec.logs, parsed, limit));
    }

    /**
     * Returns this batch with each game kept in {@link Tally#logs()}. Unlike rows, logs are saved with a tally. The tally
     * then grows with the games, so keep the batch small.
     */
    public Batch withLogs() {
        return withSpec(new BatchSpec(arms(), spec.pairs, spec.partUsage, true, spec.conditions, spec.matchLimit));
    }

    /** Returns this batch with each game also handed to {@link Monitor#row}. */
    public Batch withRows() {
        return new Batch(spec, firstSeed, games, true, timeoutNanos);
    }

    /**
     * Returns this batch with a limit on the time that one game may take. A game that passes it counts as crashed, with
     * the cause {@value #TIMEOUT}, and the rest go on. The limit is no part of the {@link #fingerprint()}.
     *
     * <p>The game's thread is interrupted and then, up to Java 19, stopped by force. On a later Java, a bot that ignores
     * interrupts keeps its daemon thread until the process ends.
     *
     * @throws BadInputException unless the limit is above zero
     */
    public Batch withTimeout(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new BadInputException("the time limit of a game must be above zero");
        }
        return new Batch(spec, firstSeed, games, rows, TimeUnit.NANOSECONDS.convert(limit));
    }

    /** Returns how long one game may take, if there is a limit. */
    public Optional<Duration> timeout() {
        return timeoutNanos == NO_LIMIT ? Optional.empty() : Optional.of(Duration.ofNanos(timeoutNanos));
    }

    /** Returns the arms. */
    public List<Arm> arms() {
        return spec.arms;
    }

    /** Returns the first seed. */
    public long firstSeed() {
        return firstSeed;
    }

    /** Returns the number of seeds. */
    public long games() {
        return games;
    }

    /** Returns whether a backend must hand out a row for each game. */
    public boolean hasRows() {
        return rows;
    }

    /** Returns whether a tally from the first seed completes this batch: all is played, or a search has its matches. */
    public boolean isDoneBy(Tally tally) {
        return tally.firstSeed() == firstSeed && (tally.games() >= games || tally.hasAllMatches());
    }

    /** Returns a short text that differs between batches whose tallies could differ. */
    public String fingerprint() {
        return spec.fingerprint() + "/" + firstSeed + "+" + games;
    }

    /** Returns this batch as one line of text, for another process of the same release. */
    public String toText() {
        return LineCodec.encode(KIND, out -> {
            spec.write(out);
            out.writeLong(firstSeed);
            out.writeLong(games);
            out.writeBoolean(rows);
            out.writeLong(timeoutNanos);
        });
    }

    long timeoutNanos() {
        return timeoutNanos;
    }

    static void checkSeeds(long firstSeed, long games) {
        if (games < 1) {
            throw new BadInputException("the number of games is " + games + "; it must be at least 1");
        }
        if (firstSeed + (games - 1) < firstSeed) {
            throw new BadInputException(
                    games + " games from the seed " + firstSeed + " would pass the greatest seed, " + Long.MAX_VALUE);
        }
    }

    private Batch withSpec(BatchSpec other) {
        return new Batch(other, firstSeed, games, rows, timeoutNanos);
    }
}
