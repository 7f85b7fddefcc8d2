package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.internal.CompiledRules;
import io.dungeonsim.dungeoncards.internal.Dealer;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.effect.RunawayEffectException;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Finds what the numbers that only effects read are worth: the counters, and gold. It plays the same quick games with
 * a number as it starts and with it changed, and takes the difference in the log-odds of reaching the target. So a
 * drawback counts even if it comes long after the search's last move.
 *
 * <p>The games depend only on the rules and the shipped weights, so all threads share the results.
 */
final class NumberPrices {
    private static final int GAMES = 500;
    private static final int MOST_MOVES = 300;
    /** Rules that ask many questions get fewer games. Others use less than this. */
    private static final int MOST_PLAYS = 120_000;

    private static final int GOLD = -1;

    // The changes that are measured. The prices of others lie on the line between two of these.
    private static final int[] COUNTER_CHANGES = {0, 1, 2, 3, 5, 10, 25, 75, 200};
    private static final int[] GOLD_CHANGES = {0, 25, 75, 200};

    private final CompiledRules compiled;
    private final int[] numbers;
    private final int[] starts;
    /** The prices on one floor, by number and then by change, the losses after the gains. NaN is not yet known. */
    private final float[][] known;

    private int floor;

    NumberPrices(CompiledRules compiled) {
        this.compiled = compiled;
        numbers = IntStream.range(GOLD, compiled.scripts.counters())
                .filter(number -> number == GOLD ? compiled.scripts.readsGold() : compiled.scripts.readsCounter(number))
                .toArray();
        Dungeon fresh = new Dungeon(compiled);
        starts = IntStream.of(numbers).map(number -> read(fresh, number)).toArray();
        known = new float[numbers.length][2 * COUNTER_CHANGES.length];
    }

    /** Returns what a dungeon's numbers add to the log-odds, for a decision on a floor. */
    float of(Dungeon dungeon, int decisionFloor) {
        int wanted = Math.min(decisionFloor, compiled.goalFloor - 1);
        if (wanted != floor) {
            floor = wanted;
            for (float[] prices : known) {
                Arrays.fill(prices, Float.NaN);
            }
        }
        float total = 0;
        for (int i = 0; i < numbers.length; i++) {
            int change = read(dungeon, numbers[i]) - starts[i];
            total += change == 0 ? 0 : price(i, Integer.signum(change), Math.abs(change));
        }
        return total;
    }

    private float price(int index, int sign, int size) {
        int[] changes = numbers[index] == GOLD ? GOLD_CHANGES : COUNTER_CHANGES;
        int above = 1;
        while (above < changes.length - 1 && changes[above] < size) {
            above++;
        }
        float high = measured(index, sign, above, changes);
        if (size >= changes[above]) {
            return high;
        }
        float low = above == 1 ? 0 : measured(index, sign, above - 1, changes);
        return low + (high - low) * (size - changes[above - 1]) / (changes[above] - changes[above - 1]);
    }

    private float measured(int index, int sign, int step, int[] changes) {
        int slot = sign > 0 ? step : COUNTER_CHANGES.length + step;
        if (Float.isNaN(known[index][slot])) {
            known[index][slot] = logOdds(numbers[index], sign * changes[step]) - logOdds(GOLD, 0);
        }
        return known[index][slot];
    }

    private float logOdds(int number, int change) {
        long key = (long) floor << 32 | (number + 1) << 16 | (change & 0xffff);
        return compiled.measurements.computeIfAbsent(key, absent -> play(number, change));
    }

    private float play(int number, int change) {
        LearntEvaluator evaluator = new LearntEvaluator(compiled, ExpertDesign.shippedNetwork(), false);
        Expectimax player = Expectimax.oneMove(evaluator, EffectSearch.Effort.LIGHT);
        Dungeon dungeon = new Dungeon(compiled);
        Dealer dealer = new Dealer(compiled);
        int target = evaluator.targetFrom(floor);
        int wins = 0;
        int games = 0;
        for (; games < GAMES && player.plays() < MOST_PLAYS; games++) {
            int seed = games;
            try {
                dealer.reseed(seed);
                dungeon.start(seed, floor, null);
                dealer.settle(dungeon);
                write(dungeon, number, read(dungeon, number) + change);
                Rng random = new Rng(seed);
                for (int moves = 0; moves < MOST_MOVES && !dungeon.isOver() && dungeon.floor() < target; moves++) {
                    dungeon.play(player.choose(dungeon, random), null);
                    dealer.settle(dungeon);
                }
                wins += dungeon.floor() >= target ? 1 : 0;
            } catch (RunawayEffectException endless) {
                // The real game may never give the number this value. If it does, it will stop with this error.
                return -(float) StrictMath.log(GAMES);
            }
        }
        return (float) StrictMath.log((wins + 1.0) / (games - wins + 1.0));
    }

    private static int read(Dungeon dungeon, int number) {
        return number == GOLD ? dungeon.gold() : dungeon.counter(number);
    }

    private static void write(Dungeon dungeon, int number, int value) {
        if (number == GOLD) {
            dungeon.setGold(value);
        } else {
            dungeon.setCounter(number, value);
        }
    }
}
