package io.dungeonsim.benchmarks.training;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.DungeonCards;
import io.dungeonsim.dungeoncards.DungeonCardsRules;
import io.dungeonsim.dungeoncards.internal.CompiledRules;
import io.dungeonsim.dungeoncards.internal.Dealer;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.DungeonCardsGame;
import io.dungeonsim.dungeoncards.internal.strategy.Expectimax;
import io.dungeonsim.dungeoncards.internal.strategy.FloorProfile;
import io.dungeonsim.dungeoncards.internal.strategy.PositionEvaluator;
import io.dungeonsim.dungeoncards.internal.strategy.PositionFeatures;
import io.dungeonsim.dungeoncards.internal.strategy.ValueNetwork;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Trains the Dungeon Cards network by TD(lambda). It plays an episode, then updates the weights from the last move
 * back.
 */
final class DungeonCardsLearner {
    private static final int LONGEST_EPISODE = 400;
    private static final double LAMBDA = 0.5;
    private static final float FIRST_WEIGHTS = 0.1f;
    // The heads and the rules' rows are corrected far more often than any fact's row.
    private static final float HEAD_RATE = 0.1f;
    private static final float RULES_RATE = 0.2f;

    private final ValueNetwork network = new ValueNetwork();
    private final Rng random;
    private final PositionFeatures[] positions =
            Stream.generate(PositionFeatures::new).limit(LONGEST_EPISODE).toArray(PositionFeatures[]::new);
    private final int[] floors = new int[LONGEST_EPISODE];
    private final float[] inputs = new float[FloorProfile.INPUTS];
    private final float[] base = new float[ValueNetwork.WIDTH];
    private final float[] hidden = new float[ValueNetwork.WIDTH];
    private final float[] change = new float[ValueNetwork.WIDTH];
    private final float[] floorChange = new float[ValueNetwork.WIDTH];

    /** One set of rules, ready to be played. */
    record Variant(Dungeon dungeon, Dealer dealer, PositionEvaluator evaluator, Expectimax search) {}

    DungeonCardsLearner(Rng random) {
        this.random = random;
        for (float[] row : network.allRows()) {
            for (int i = 0; i < row.length; i++) {
                row[i] = (float) (2 * random.nextDouble() - 1) * FIRST_WEIGHTS;
            }
        }
        // Facts start small, so that one that is never met adds no noise.
        for (float[] row : network.facts) {
            ValueNetwork.addScaled(row, row, -0.7f);
        }
        Arrays.fill(network.facts[PositionFeatures.PADDING], 0);
    }

    ValueNetwork network() {
        return network;
    }

    Variant variant(DungeonCardsRules rules) {
        CompiledRules compiled = ((DungeonCardsGame) DungeonCards.game(rules)).compiled();
        PositionEvaluator evaluator = new PositionEvaluator(compiled, network);
        return new Variant(
                new Dungeon(compiled), new Dealer(compiled), evaluator, new Expectimax(compiled, evaluator, 1, 1));
    }

    /** Plays from one floor toward another and learns from it. Returns whether the hero got there. */
    boolean episode(Variant variant, int firstFloor, int target, float rate) {
        Dungeon dungeon = variant.dungeon;
        variant.dealer.reseed(random.nextLong());
        dungeon.start(firstFloor, null);
        int length = 0;
        while (dungeon.hp() > 0 && dungeon.floor() < target && length < LONGEST_EPISODE) {
            int floor = dungeon.floor();
            if (length == 0 || floors[length - 1] != floor) {
                variant.evaluator.setTarget(floor, target);
            }
            floors[length] = floor;
            positions[length++].read(dungeon, variant.evaluator.profile(floor), target - floor);
            variant.dealer.fill(dungeon, null);
            dungeon.play(variant.search.choose(dungeon, random), null);
        }
        learn(variant.evaluator, length, target, variant.evaluator.value(dungeon), rate);
        return dungeon.floor() == target;
    }

    private void learn(PositionEvaluator evaluator, int length, int target, double ending, float rate) {
        double goal = ending;
        int at = length - 1;
        while (at >= 0) {
            int floor = floors[at];
            evaluator.profile(floor).describe(target - floor, inputs);
            network.addRuleInputs(inputs, base);
            Arrays.fill(floorChange, 0);
            for (; at >= 0 && floors[at] == floor; at--) {
                PositionFeatures position = positions[at];
                double value = network.value(base, position.rows, position.count, position.head, hidden);
                correct(position, (float) (goal - value) * rate);
                goal = LAMBDA * goal + (1 - LAMBDA) * value;
            }
            for (int input = 0; input < inputs.length; input++) {
                if (inputs[input] != 0) {
                    ValueNetwork.addScaled(network.rules[input], floorChange, inputs[input] * RULES_RATE);
                }
            }
        }
    }

    private void correct(PositionFeatures position, float step) {
        float[] head = network.heads[position.head];
        for (int i = 0; i < ValueNetwork.WIDTH; i++) {
            // 2 where the unit is active and 0 where not: the slope of x + |x|.
            int slope = (~Float.floatToRawIntBits(hidden[i]) >>> 31) * 2;
            change[i] = step * head[i] * slope;
            head[i] += step * HEAD_RATE * hidden[i] * slope;
        }
        for (int i = 0; i < position.count && position.rows[i] != PositionFeatures.PADDING; i++) {
            ValueNetwork.addScaled(network.facts[position.rows[i]], change, 1);
        }
        ValueNetwork.addScaled(floorChange, change, 1);
    }
}
