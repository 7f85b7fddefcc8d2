package io.dungeonsim.simulation;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.statistics.internal.LineCodec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * The exact counts of a {@link Batch} over an unbroken run of seeds. It is immutable, and its size does not grow with
 * the number of games unless it keeps their logs. However a range is split, the tallies of the parts merge into the tally of the whole.
 */
public final class Tally {
    private static final String KIND = "tally";
    private static final int MOST_PARTS = 100_000;

    // These are filled by the factories and by a ChunkPlayer, before the tally is shared.
    final ArmCounts[] arms;
    final Pairing[] pairings;
    final NameCounts partUses = new NameCounts(MOST_PARTS);
    final List<GameRow> matches = new ArrayList<>();
    final List<GameLog> logs = new ArrayList<>();
    private final BatchSpec spec;
    private final long firstSeed;
    private final long games;

    Tally(BatchSpec spec, long firstSeed, long games) {
        this.spec = spec;
        this.firstSeed = firstSeed;
        this.games = games;
        List<MetricLayout> layouts = spec.layouts;
        arms = new ArmCounts[layouts.size()];
        pairings = new Pairing[spec.pairIndex(spec.baselines(), spec.baselines() + 1)];
        for (int i = 0; i < arms.length; i++) {
            arms[i] = new ArmCounts(layouts.get(i));
        }
        for (int baseline = 0; baseline < spec.baselines(); baseline++) {
            for (int arm = baseline + 1; arm < arms.length; arm++) {
                pairings[spec.pairIndex(baseline, arm)] = new Pairing(layouts.get(baseline), layouts.get(arm));
            }
        }
    }

    /** Returns the tally of no games at the start of a batch. */
    public static Tally empty(Batch batch) {
        return new Tally(batch.spec, batch.firstSeed(), 0);
    }

    /**
     * Reads the text of {@link #toText()}, for a batch or for some of its seeds.
     *
     * @throws BadInputException if the text is damaged, of another release, or not of this batch
     */
    public static Tally parse(String text, Batch batch) {
        return LineCodec.decode(KIND, text, in -> {
            if (!LineCodec.readText(in).equals(batch.spec.fingerprint())) {
                throw new BadInputException("the tally is of other rules, strategies or conditions");
            }
            Tally tally = new Tally(batch.spec, in.readLong(), in.readLong());
            long offset = tally.firstSeed - batch.firstSeed();
            if (tally.firstSeed < batch.firstSeed() || offset < 0 || tally.games > batch.games() - offset) {
                throw new BadInputException("the tally is of other seeds");
            }
            for (ArmCounts arm : tally.arms) {
                arm.read(in);
            }
            for (Pairing pairing : tally.pairings) {
                pairing.read(in);
            }
            tally.partUses.read(in);
            List<String> names = batch.spec.layouts.get(0).names();
            tally.matches.addAll(LineCodec.readList(in, data -> GameRow.read(data, names)));
            if (batch.spec.logs) {
                tally.logs.addAll(LineCodec.readList(in, GameLog::read));
            }
            return tally;
        });
    }

    /**
     * Returns the tally of these seeds and of those that directly follow them.
     *
     * @throws IllegalArgumentException if the other is of other work, or does not start where this one ends
     */
    public Tally merge(Tally next) {
        if (!spec.isSameAs(next.spec)) {
            throw new IllegalArgumentException("the tallies are of different batches");
        }
        if (next.firstSeed != firstSeed + games) {
            throw new IllegalArgumentException(
                    "a tally from the seed " + next.firstSeed + " does not follow " + games + " from " + firstSeed);
        }
        Tally merged = new Tally(spec, firstSeed, Math.addExact(games, next.games));
        merged.addAll(this);
        merged.addAll(next);
        return merged;
    }

    /** Returns the first seed. */
    public long firstSeed() {
        return firstSeed;
    }

    /** Returns the number of seeds, each played by every arm. */
    public long games() {
        return games;
    }

    /** Returns the statistics of an arm's games, marked as partial or not. Arms are numbered from 0. */
    public Summary summary(int arm, boolean partial) {
        return new Summary(spec.layouts.get(arm), arms[arm], firstSeed, games, partial);
    }

    /** Returns how an arm, from 1, compares with arm 0 in a batch {@link Batch#withPairing() with pairing}. */
    public Pairing pairing(int arm) {
        return pairing(0, arm);
    }

    /** Returns how an arm compares with an earlier one in a batch {@link Batch#withAllPairings() with all pairings}. */
    public Pairing pairing(int baseline, int arm) {
        if (baseline < 0 || baseline >= spec.baselines() || arm <= baseline || arm >= arms.length) {
            throw new IllegalArgumentException("arm " + arm + " is not paired with a baseline");
        }
        return pairings[spec.pairIndex(baseline, arm)];
    }

    /** Returns in how many games each part was used, in a batch {@link Batch#withPartUses() that counts them}. */
    public Map<String, Long> partUses() {
        return PartKeys.uses(partUses);
    }

    /**
     * Returns in how many games each part was drawn, met or used. It is empty if the game reports no draws, or if a tally
     * of release 0.1.0, which did not count them, is merged in.
     */
    public Map<String, Long> partDraws() {
        return PartKeys.draws(partUses, games);
    }

    /** Returns a search's first matches, in seed order. How far it played past the last may differ between runs. */
    public List<GameRow> matches() {
        return List.copyOf(matches);
    }

    /** Returns each game, by seed and then by arm, in a batch {@link Batch#withLogs() with logs}. */
    public List<GameLog> logs() {
        return Collections.unmodifiableList(logs);
    }

    /** Returns the same counts without the logs, so that the tallies of many batches can be merged in little memory. */
    public Tally withoutLogs() {
        Tally counts = new Tally(spec, firstSeed, games);
        counts.addAll(this);
        counts.logs.clear();
        return counts;
    }

    /** Returns this tally as one line of ASCII, with a version, a checksum and the fingerprint of what was asked. */
    public String toText() {
        return LineCodec.encode(KIND, out -> {
            LineCodec.writeText(out, spec.fingerprint());
            out.writeLong(firstSeed);
            out.writeLong(games);
            for (ArmCounts arm : arms) {
                arm.write(out);
            }
            for (Pairing pairing : pairings) {
                pairing.write(out);
            }
            partUses.write(out);
            LineCodec.writeList(out, matches, match -> match.write(out));
            if (spec.logs) {
                LineCodec.writeList(out, logs, log -> log.write(out));
            }
        });
    }

    boolean hasAllMatches() {
        return spec.matchLimit > 0 && matches.size() >= spec.matchLimit;
    }

    private void addAll(Tally later) {
        for (int i = 0; i < arms.length; i++) {
            arms[i].addAll(later.arms[i]);
        }
        for (int i = 0; i < pairings.length; i++) {
            pairings[i].addAll(later.pairings[i]);
        }
        partUses.addAll(later.partUses);
        logs.addAll(later.logs);
        int room = spec.matchLimit - matches.size();
        matches.addAll(later.matches.subList(0, Math.min(room, later.matches.size())));
    }
}
