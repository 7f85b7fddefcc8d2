package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.internal.Cards;
import io.dungeonsim.dungeoncards.internal.CompiledRules;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.Grid;
import java.util.stream.Stream;

/**
 * Expectimax over the next few moves. New cards, mimics and loot are averaged over evenly spaced quantiles of their
 * odds, so what a card really hides is never read. Only moves that look nearly best are followed further.
 */
public final class Expectimax {
    private static final int MOST_MOVES = Grid.FIRST_SWAP + Grid.CELLS;
    private static final int MOST_QUESTIONS = 16;
    private static final int LOOT_SAMPLES = 6;
    private static final int MIMIC_SAMPLES = 2;

    /** A move is followed if it trails the best by less than this, in log odds. */
    private static final double MARGIN = 0.3;

    /** Later moves are discounted by this much for each step since the exit appeared, so the bot leaves in the end. */
    private static final double DISCOUNT_PER_STEP = 0.0001;

    private final CompiledRules compiled;
    private final PositionEvaluator evaluator;
    private final int depth;
    private final int samples;
    private final Ply[] plies;
    private FloorProfile profile;
    private int floor;
    private double discount;
    private double offset;

    /** The scratch space of one level. */
    private static final class Ply {
        final Dungeon played;
        final Dungeon filled;
        final double[] values = new double[MOST_MOVES];
        int best;

        Ply(CompiledRules compiled) {
            played = new Dungeon(compiled);
            filled = new Dungeon(compiled);
        }
    }

    public Expectimax(CompiledRules compiled, PositionEvaluator evaluator, int depth, int samples) {
        this.compiled = compiled;
        this.evaluator = evaluator;
        this.depth = depth;
        this.samples = samples;
        plies = Stream.generate(() -> new Ply(compiled)).limit(depth).toArray(Ply[]::new);
        profile = evaluator.profile(1);
    }

    /** Returns the code of the best move. The evaluator's target must have been set for the dungeon's floor. */
    public int choose(Dungeon dungeon, Rng random) {
        if (dungeon.isAsking()) {
            return lastAnswer(dungeon);
        }
        floor = dungeon.floor();
        profile = evaluator.profile(floor);
        discount = 1 / (1 + DISCOUNT_PER_STEP * Math.max(0, dungeon.steps() - compiled.exitStep));
        offset = random.nextDouble();
        best(dungeon, 0, depth);
        return plies[0].best;
    }

    /** Version 1 is older than written effects. It gives each question its last answer, which declines an offer. */
    private static int lastAnswer(Dungeon dungeon) {
        return Grid.FIRST_ANSWER + Long.numberOfTrailingZeros(Long.highestOneBit(dungeon.answers()));
    }

    /** Searches from one level to the last. Returns the best move's value, and stores the move in that level's ply. */
    private double best(Dungeon dungeon, int level, int last) {
        Ply ply = plies[level];
        int rivals = dungeon.moves();
        double value = rank(dungeon, rivals, level, level + 1);
        // The root deepens a level at a time, and stops once one move is left.
        for (int reach = level == 0 ? 2 : last; reach <= last && reach > level + 1; reach++) {
            rivals = near(ply, rivals, value, MARGIN / (level == 0 ? reach - 1 : 2));
            if (level == 0 && Grid.rest(rivals) == 0) {
                break;
            }
            value = rank(dungeon, rivals, level, reach);
        }
        return value;
    }

    private double rank(Dungeon dungeon, int moves, int level, int last) {
        Ply ply = plies[level];
        double best = -1;
        for (int left = moves; left != 0; left = Grid.rest(left)) {
            int move = Grid.first(left);
            ply.values[move] = expected(dungeon, move, level, last);
            if (ply.values[move] > best) {
                best = ply.values[move];
                ply.best = move;
            }
        }
        return best;
    }

    private static int near(Ply ply, int moves, double best, double margin) {
        int near = 0;
        for (int left = moves; left != 0; left = Grid.rest(left)) {
            if (best - ply.values[Grid.first(left)] <= margin * best * (1 - best)) {
                near |= Integer.lowestOneBit(left);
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
        Dungeon played = plies[level].played;
        played.play(move, null);
        for (int asked = 0; played.isAsking() && asked < MOST_QUESTIONS; asked++) {
            played.play(lastAnswer(played), null);
        }
        if (played.hp() == 0 || played.floor() > floor) {
            return evaluator.value(played);
        }
        if (level + 1 < last && !played.isAsking()) {
            return discount * afterDeal(level, last);
        }
        double value = evaluator.value(played);
        if (discount < 1 && played.exit() >= 0) {
            for (int moves = Grid.distance(played.hero(), played.exit()); moves > 0; moves--) {
                value *= discount;
            }
        }
        return value;
    }

    /** Averages the best reply over the cards that may fill the empty cells. */
    private double afterDeal(int level, int last) {
        Ply ply = plies[level];
        int empty = ply.played.empty();
        if (empty == 0) {
            return best(ply.played, level + 1, last);
        }
        int count = level == 0 ? samples : (samples + 1) / 2;
        double sum = 0;
        double value = 0;
        int previous = Cards.NONE;
        for (int i = 0; i < count; i++) {
            double quantile = (i + offset) / count;
            int card = profile.deck.at(quantile);
            if (card != previous || Grid.rest(empty) != 0) {
                previous = card;
                fill(ply, quantile);
                value = best(ply.filled, level + 1, last);
            }
            sum += value;
        }
        return sum / count;
    }

    private void fill(Ply ply, double firstQuantile) {
        ply.filled.copyFrom(ply.played);
        double quantile = firstQuantile;
        for (int cells = ply.played.empty(); cells != 0; cells = Grid.rest(cells)) {
            ply.filled.put(Grid.first(cells), profile.shown(profile.deck.at(quantile)));
            // Stretching and wrapping a quantile gives one that is nearly independent of it.
            quantile = quantile * 97 - Math.floor(quantile * 97);
        }
    }
}
