package io.dungeonsim.simulation;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.statistics.internal.Wire;
import java.util.List;
import java.util.function.Function;

/**
 * A piece of work for a {@link Backend}: one or more arms, each to play the same range of seeds. It is immutable.
 * Every simulation and every lab command is a deterministic sequence of batches.
 */
public final class Batch {
    private static final String KIND = "batch";
    private static final int MOST_MATCHES = 100_000;

    final Question question;
    private final long firstSeed;
    private final long games;
    private final boolean rows;

    private Batch(Question question, long firstSeed, long games, boolean rows) {
        checkSeeds(firstSeed, games);
        this.question = question;
        this.firstSeed = firstSeed;
        this.games = games;
        this.rows = rows;
    }

    /**
     * Returns the batch in which each arm plays the seeds from {@code firstSeed} to {@code firstSeed + games - 1}.
     *
     * @throws BadInputException if there are no games, or the last seed does not fit a long
     */
    public static Batch of(List<Arm> arms, long firstSeed, long games) {
        return new Batch(new Question(arms, false, false, List.of(), 0), firstSeed, games, false);
    }

    /**
     * Reads the text of {@link #toText()}, rebuilding each arm from its definition, as {@link Arm#parse} does.
     *
     * @throws BadInputException if the text is damaged or of another release
     */
    public static Batch parse(String text, Function<String, Arm> arms) {
        return Wire.decode(
                KIND, text, in -> new Batch(Question.read(in, arms), in.readLong(), in.readLong(), in.readBoolean()));
    }

    /** Returns the same work on other seeds. The tallies of adjacent ranges merge. */
    public Batch withSeeds(long first, long count) {
        return new Batch(question, first, count, rows);
    }

    /** Returns this batch with each later arm also compared with the first, for {@link Tally#pairing}. */
    public Batch withPairing() {
        return asking(new Question(arms(), true, question.partUsage, question.conditions, question.matchLimit));
    }

    /** Returns this batch with the parts that the first arm uses counted too, for {@link Tally#partUses()}. */
    public Batch withPartUses() {
        return asking(new Question(arms(), question.paired, true, question.conditions, question.matchLimit));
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
        return asking(new Question(arms(), question.paired, question.partUsage, parsed, limit));
    }

    /** Returns this batch with each game also handed to {@link Monitor#row}. */
    public Batch withRows() {
        return new Batch(question, firstSeed, games, true);
    }

    /** Returns the arms. */
    public List<Arm> arms() {
        return question.arms;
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
        return question.fingerprint() + "/" + firstSeed + "+" + games;
    }

    /** Returns this batch as one line of text, for another process of the same release. */
    public String toText() {
        return Wire.encode(KIND, out -> {
            question.write(out);
            out.writeLong(firstSeed);
            out.writeLong(games);
            out.writeBoolean(rows);
        });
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

    private Batch asking(Question other) {
        return new Batch(other, firstSeed, games, rows);
    }
}
