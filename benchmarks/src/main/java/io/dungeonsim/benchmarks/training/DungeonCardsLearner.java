package io.dungeonsim.benchmarks.training;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.DungeonCards;
import io.dungeonsim.dungeoncards.DungeonCardsRules;
import io.dungeonsim.dungeoncards.internal.CompiledGame;
import io.dungeonsim.dungeoncards.internal.Dealer;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.Setup;
import io.dungeonsim.dungeoncards.internal.strategy.Appraiser;
import io.dungeonsim.dungeoncards.internal.strategy.Features;
import io.dungeonsim.dungeoncards.internal.strategy.Network;
import io.dungeonsim.dungeoncards.internal.strategy.Outlook;
import io.dungeonsim.dungeoncards.internal.strategy.Search;
import java.util.Arrays;
import java.util.stream.Stream;

/** Teaches the Dungeon Cards network by TD(lambda): plays an episode with it, then corrects it from the end backward. */
final class DungeonCardsLearner {
    private static final int LONGEST_EPISODE = 400;
    private static final double LAMBDA = 0.5;
    private static final float FIRST_WEIGHTS = 0.1f;
    // The heads and the rules' rows are corrected far more often than any fact's row.
    private static final float HEAD_RATE = 0.1f;
    private static final float RULES_RATE = 0.2f;

    private final Network network = new Network();
    private final Rng random;
    private final Features[] positions =
            Stream.generate(Features::new).limit(LONGEST_EPISODE).toArray(Features[]::new);
    private final int[] floors = new int[LONGEST_EPISODE];
    private final float[] inputs = new float[Outlook.INPUTS];
    private final float[] base = new float[Network.WIDTH];
    private final float[] hidden = new float[Network.WIDTH];
    private final float[] change = new float[Network.WIDTH];
    private final float[] floorChange = new float[Network.WIDTH];

    /** One set of rules, ready to be played. */
    record Table(Dungeon dungeon, Dealer dealer, Appraiser appraiser, Search search) {}

    DungeonCardsLearner(Rng random) {
        this.random = random;
        for (float[] row : network.allRows()) {
            for (int i = 0; i < row.length; i++) {
                row[i] = (float) (2 * random.nextDouble() - 1) * FIRST_WEIGHTS;
            }
        }
        // Facts start small, so that one that is never met adds no noise.
        for (float[] row : network.facts) {
            Network.addScaled(row, row, -0.7f);
        }
        Arrays.fill(network.facts[Features.PADDING], 0);
    }

    Network network() {
        return network;
    }

    Table table(DungeonCardsRules rules) {
        Setup setup = ((CompiledGame) DungeonCards.game(rules)).setup();
        Appraiser appraiser = new Appraiser(setup, network);
        return new Table(new Dungeon(setup), new Dealer(setup), appraiser, new Search(setup, appraiser, 1, 1));
    }

    /** Plays from one floor toward another and learns from it. Returns whether the hero got there. */
    boolean episode(Table table, int firstFloor, int target, float rate) {
        Dungeon dungeon = table.dungeon;
        table.dealer.reseed(random.nextLong());
        dungeon.start(firstFloor, null);
        int length = 0;
        while (dungeon.hp() > 0 && dungeon.floor() < target && length < LONGEST_EPISODE) {
            int floor = dungeon.floor();
            if (length == 0 || floors[length - 1] != floor) {
                table.appraiser.aim(floor, target);
            }
            floors[length] = floor;
            positions[length++].read(dungeon, table.appraiser.outlook(floor), target - floor);
            table.dealer.fill(dungeon, null);
            dungeon.play(table.search.choose(dungeon, random), null);
        }
        learn(table.appraiser, length, target, table.appraiser.value(dungeon), rate);
        return dungeon.floor() == target;
    }

    private void learn(Appraiser appraiser, int length, int target, double ending, float rate) {
        double goal = ending;
        int at = length - 1;
        while (at >= 0) {
            int floor = floors[at];
            appraiser.outlook(floor).describe(target - floor, inputs);
            network.prime(inputs, base);
            Arrays.fill(floorChange, 0);
            for (; at >= 0 && floors[at] == floor; at--) {
                Features position = positions[at];
                double value = network.value(base, position.rows, position.count, position.head, hidden);
                correct(position, (float) (goal - value) * rate);
                goal = LAMBDA * goal + (1 - LAMBDA) * value;
            }
            for (int input = 0; input < inputs.length; input++) {
                if (inputs[input] != 0) {
                    Network.addScaled(network.rules[input], floorChange, inputs[input] * RULES_RATE);
                }
            }
        }
    }

    private void correct(Features position, float step) {
        float[] head = network.heads[position.head];
        for (int i = 0; i < Network.WIDTH; i++) {
            // 2 where the unit is active and 0 where not: the slope of x + |x|.
            int slope = (~Float.floatToRawIntBits(hidden[i]) >>> 31) * 2;
            change[i] = step * head[i] * slope;
            head[i] += step * HEAD_RATE * hidden[i] * slope;
        }
        for (int i = 0; i < position.count && position.rows[i] != Features.PADDING; i++) {
            Network.addScaled(network.facts[position.rows[i]], change, 1);
        }
        Network.addScaled(floorChange, change, 1);
    }
}
