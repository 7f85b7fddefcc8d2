package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.internal.Cards;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.Grid;
import java.util.stream.IntStream;

/**
 * Expectimax over the next few moves. New cards, mimics and loot are averaged over evenly spaced quantiles of their
 * odds, so what a card really hides is never read. Only moves that look nearly best are followed further.
 */
final class Expectimax {
    private static final int LOOT_SAMPLES = 6;
    private static final int MIMIC_SAMPLES = 2;

    /** Later moves are discounted by this much for each step since the exit appeared, so the bot leaves in the end. */
    private static final double DISCOUNT_PER_STEP = 0.0001;

    /** Steps of this size, wrapped to between 0 and 1, spread evenly however many there are. */
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    private final PositionEvaluator evaluator;
    private final boolean written;
    private final Width width;
    private final Ply[] plies;
    private FloorProfile profile;
    private int floor;
    private double discount;
    private double offset;
    private double laterOffset;
    private double value;

    /**
     * How widely to search. A margin is how far a move may trail the best, in log odds, and still be followed.
     *
     * @param second the margin for searching a second move
     * @param later the margin for each move after that, once it is divided by the moves so far
     * @param surprise widens that margin by this much of the most that the last deepening changed a value
     * @param reply the margin for a reply
     * @param samples the cards that are tried in the first empty cell
     * @param laterSamples the cards that are tried in later ones
     * @param interleaved whether each first card is followed by different later ones, so that their errors cancel out
     */
    record Width(
            double second,
            double later,
            double surprise,
            double reply,
            int samples,
            int laterSamples,
            boolean interleaved) {
        /** For a search of one move, which tries no new card. */
        static final Width NONE = new Width(0, 0, 0, 0, 1, 1, false);
    }

    /** The scratch space of one level. */
    private final class Ply {
        final Dungeon played = new Dungeon(evaluator.compiled);
        final Dungeon filled = new Dungeon(evaluator.compiled);
        final double[] values = new double[Long.SIZE];
        final EffectSearch effects;
        int best;
        /** The most that the last ranking changed a value. */
        double surprise;

        Ply(int level, EffectSearch.Effort effort) {
            effects = new EffectSearch(
                    evaluator.compiled, effort, (after, reach) -> valueAfter(after, level, Math.max(reach, level + 1)));
        }
    }

    Expectimax(PositionEvaluator evaluator, int depth, Width width) {
        this(evaluator, depth, width, EffectSearch.Effort.FULL);
    }

    private Expectimax(PositionEvaluator evaluator, int depth, Width width, EffectSearch.Effort effort) {
        this.evaluator = evaluator;
        this.width = width;
        written = evaluator.compiled.written;
        plies = IntStream.range(0, depth)
                .mapToObj(level -> new Ply(level, level == 0 ? effort : EffectSearch.Effort.LIGHT))
                .toArray(Ply[]::new);
        profile = evaluator.profile(1);
    }

    /** Returns a search that looks no further than the end of this turn. */
    static Expectimax oneMove(PositionEvaluator evaluator, EffectSearch.Effort effort) {
        return new Expectimax(evaluator, 1, Width.NONE, effort);
    }

    /** Returns how many first moves and answers it has tried under written effects. */
    long plays() {
        return plies[0].effects.plays();
    }

    /** Returns the legal moves or answers, as a set of the numbers that {@link #code} takes. */
    static long legal(Dungeon dungeon) {
        return dungeon.isAsking() ? dungeon.answers() : dungeon.moves();
    }

    static int code(Dungeon dungeon, int number) {
        return dungeon.isAsking() ? Grid.FIRST_ANSWER + number : number;
    }

    /** Returns the code of the best move. */
    int choose(Dungeon dungeon, Rng random) {
        evaluator.aimFrom(dungeon);
        floor = dungeon.floor();
        profile = evaluator.profile(floor);
        discount = 1 / (1 + DISCOUNT_PER_STEP * Math.max(0, dungeon.steps() - evaluator.compiled.exitStep));
        offset = random.nextDouble();
        laterOffset = offset;
        for (int level = 0; written && level < plies.length; level++) {
            plies[level].effects.reseed(random.nextLong());
        }
        value = best(dungeon, 0, plies.length);
        return code(dungeon, plies[0].best);
    }

    /** Returns what the last move chosen is worth. */
    double value() {
        return value;
    }

    /** Searches from one level to the last. Returns the best move's value, and stores the move in that level's ply. */
    private double best(Dungeon dungeon, int level, int last) {
        Ply ply = plies[level];
        long rivals = legal(dungeon);
        double best = rank(dungeon, rivals, level, level + 1);
        // The root deepens a level at a time, and stops once one move is left.
        for (int reach = level == 0 ? 2 : last; reach <= last && reach > level + 1; reach++) {
            double margin = level > 0 ? width.reply : reach == 2 ? width.second : width.later / (reach - 1);
            double doubt = level == 0 && reach > 2 ? width.surprise * ply.surprise : 0;
            rivals = near(ply, rivals, best, margin * best * (1 - best) + doubt);
            if (level == 0 && Long.bitCount(rivals) == 1) {
                break;
            }
            best = rank(dungeon, rivals, level, reach);
        }
        return best;
    }

    private double rank(Dungeon dungeon, long moves, int level, int last) {
        Ply ply = plies[level];
        double best = -1;
        ply.surprise = 0;
        for (long left = moves; left != 0; left &= left - 1) {
            int move = Long.numberOfTrailingZeros(left);
            double found = dungeon.isAsking()
                    ? ply.effects.valueOfAnswer(dungeon, move, last)
                    : expected(dungeon, move, level, last);
            ply.surprise = Math.max(ply.surprise, Math.abs(found - ply.values[move]));
            ply.values[move] = found;
            if (ply.values[move] > best) {
                best = ply.values[move];
                ply.best = move;
            }
        }
        return best;
    }

    private static long near(Ply ply, long moves, double best, double margin) {
        long near = 0;
        for (long left = moves; left != 0; left &= left - 1) {
            if (best - ply.values[Long.numberOfTrailingZeros(left)] <= margin) {
                near |= Long.lowestOneBit(left);
            }
        }
        return near;
    }

    /** Averages a move over what its card may hide. */
    private double expected(Dungeon dungeon, int move, int level, int last) {
        if (move >= Grid.FIRST_SWAP) {
            plies[level].played.copyFrom(dungeon);
            return follow(move, level, last);
        }
        long card = dungeon.card(Grid.next(dungeon.hero(), move));
        CardKind kind = Cards.kind(card);
        double sum = 0;
        if (kind == CardKind.CHEST) {
            for (int i = 0; i < LOOT_SAMPLES; i++) {
                int loot = profile.loot.at((i + 0.5) / LOOT_SAMPLES);
                int raised = loot == Cards.NONE ? loot : Cards.raised(loot, Cards.value(card));
                sum += valueWithCard(dungeon, move, Cards.hiding(card, raised), level, level + 1);
            }
            return sum / LOOT_SAMPLES;
        }
        if (kind != CardKind.GOLD) {
            return valueWithCard(dungeon, move, card, level, last);
        }
        for (int i = 0; i < MIMIC_SAMPLES && profile.mimicChance > 0; i++) {
            int mimic = profile.mimics.at((i + 0.5) / MIMIC_SAMPLES);
            sum += valueWithCard(dungeon, move, Cards.hiding(card, mimic), level, level + 1);
        }
        return profile.mimicChance * sum / MIMIC_SAMPLES
                + (1 - profile.mimicChance) * valueWithCard(dungeon, move, Cards.hiding(card, Cards.NONE), level, last);
    }

    private double valueWithCard(Dungeon dungeon, int move, long card, int level, int last) {
        Dungeon played = plies[level].played;
        played.copyFrom(dungeon);
        played.put(Grid.next(dungeon.hero(), move), card);
        return follow(move, level, last);
    }

    private double follow(int move, int level, int last) {
        Ply ply = plies[level];
        if (written) {
            return ply.effects.valueOfMove(ply.played, move, last);
        }
        ply.played.play(move, null);
        return valueAfter(ply.played, level, last);
    }

    private double valueAfter(Dungeon played, int level, int last) {
        if (played.hp() == 0 || played.floor() > floor) {
            return evaluator.value(played);
        }
        if (level + 1 < last && !played.isAsking()) {
            return discount * afterDeal(played, level, last);
        }
        double worth = evaluator.value(played);
        int exit = discount < 1 ? played.exit() : -1;
        for (int moves = exit < 0 ? 0 : Grid.distance(played.hero(), exit); moves > 0; moves--) {
            worth *= discount;
        }
        return worth;
    }

    /** Averages the best reply over the cards that may fill the empty cells. */
    private double afterDeal(Dungeon played, int level, int last) {
        int empty = played.empty();
        if (empty == 0) {
            laterOffset = level == 0 ? offset : laterOffset;
            return reply(played, 0, level, last);
        }
        int count = level == 0 ? width.samples : width.laterSamples;
        double shift = level == 0 ? offset : laterOffset;
        double sum = 0;
        double worth = 0;
        int previous = Cards.NONE;
        for (int i = 0; i < count; i++) {
            double quantile = (i + shift) / count;
            int card = profile.deck.at(quantile);
            if (card != previous || Grid.rest(empty) != 0) {
                previous = card;
                if (level == 0 && width.interleaved) {
                    laterOffset = fraction(offset + i * GOLDEN_RATIO);
                }
                worth = reply(fill(played, plies[level].filled, quantile), empty, level, last);
            }
            sum += worth;
        }
        return sum / count;
    }

    private double reply(Dungeon filled, int dealt, int level, int last) {
        if (written) {
            filled.afterDeal(dealt);
            if (filled.isOver() || filled.floor() > floor || (filled.empty() != 0 && !filled.isAsking())) {
                return evaluator.value(filled);
            }
        }
        return best(filled, level + 1, last);
    }

    private Dungeon fill(Dungeon played, Dungeon filled, double firstQuantile) {
        filled.copyFrom(played);
        double quantile = firstQuantile;
        for (int cells = played.empty(); cells != 0; cells = Grid.rest(cells)) {
            filled.put(Grid.first(cells), profile.shown(profile.deck.at(quantile)));
            // Stretching and wrapping a quantile gives one that is nearly independent of it.
            quantile = fraction(quantile * 97);
        }
        return filled;
    }

    private static double fraction(double number) {
        return number - Math.floor(number);
    }
}
