package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.dungeoncards.internal.Cards;
import io.dungeonsim.dungeoncards.internal.CompiledRules;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.Grid;
import io.dungeonsim.learning.Experience;
import io.dungeonsim.learning.Inputs;
import io.dungeonsim.learning.Network;
import io.dungeonsim.learning.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Values a position with a {@link Network} that can be trained. It sees a written card as its {@link StandIns stand-in},
 * and a counter by its {@link NumberPrices price}. Each also has inputs of its own, which are 0 in the shipped weights
 * and which training on those rules fills in.
 */
final class LearntEvaluator extends PositionEvaluator {
    static final int FIRST_FACT = FloorProfile.INPUTS;
    static final int PRICE = FIRST_FACT + PositionFeatures.ROWS;
    static final int SPARE_CHARGES = PRICE + 1;
    /** One input for each of {@link #CURSE_TURNS}, whose value grows with the attack lost. */
    static final int CURSE = SPARE_CHARGES + 1;

    private static final int[] CURSE_TURNS = {1, 4, 10, 25};
    private static final int GOLD = CURSE + CURSE_TURNS.length;
    private static final int COUNTERS = 16;
    private static final int FIRST_COUNTER = GOLD + 1;

    // What is known of each written card: its distance from 1 to 4, and then these.
    private static final int HELD = 0;
    private static final int VALUE = 5;
    private static final int FEW_CHARGES = 6;
    private static final int IN_ROW_OR_COLUMN = FEW_CHARGES + 3;
    private static final int CARD_INPUTS = IN_ROW_OR_COLUMN + 2;
    private static final int CARDS = 16;
    private static final int FIRST_CARD = FIRST_COUNTER + 2 * COUNTERS;

    static final Shape SHAPE = new Shape(FIRST_CARD + CARDS * CARD_INPUTS, 72, 2 * FloorProfile.HORIZON);

    private static final int MOST_SPARE_CHARGES = 6;
    private static final int MOST_CURSE = 4;
    private static final float USUAL_GOLD = 50;

    private final Network network;
    private final Inputs inputs = new Inputs();
    private final ValueCache cache = new ValueCache();
    private final float[] sums;
    private final @Nullable StandIns standIns;
    private final @Nullable NumberPrices prices;
    /** The first input of each written card, by row, or 0. */
    private final int[] cardInputs;

    /** With {@code priced} false, counters and gold are worth only what the network has learnt. */
    LearntEvaluator(CompiledRules compiled, Network network, boolean priced) {
        super(compiled);
        this.network = network;
        sums = network.newSums();
        standIns = compiled.written ? new StandIns(compiled) : null;
        prices = compiled.written && priced ? new NumberPrices(compiled) : null;
        cardInputs = new int[compiled.table.rowCount()];
        for (int row = 0, written = 0; row < cardInputs.length; row++) {
            cardInputs[row] = compiled.scripts.isWritten(row) ? FIRST_CARD + written++ % CARDS * CARD_INPUTS : 0;
        }
    }

    @Override
    void aimFrom(Dungeon dungeon) {
        super.aimFrom(dungeon);
        if (standIns != null) {
            standIns.tryCards(dungeon, this);
        }
    }

    @Override
    double estimate(Dungeon dungeon) {
        if (compiled.written) {
            return evaluate(dungeon);
        }
        float value = cache.find(dungeon, target);
        if (Float.isNaN(value)) {
            value = evaluate(dungeon);
            cache.store(value);
        }
        return value;
    }

    @Override
    void forgetWeights() {
        super.forgetWeights();
        cache.clear();
    }

    private float evaluate(Dungeon dungeon) {
        read(dungeon);
        while (inputs.size() % ValueNetwork.ROWS_AT_ONCE != 0) {
            inputs.add(FIRST_FACT + PositionFeatures.PADDING);
        }
        System.arraycopy(ruleSums(dungeon), 0, sums, 0, sums.length);
        network.add(inputs, sums);
        return Network.chance(network.output(sums, features.head));
    }

    @Override
    float[] sumRuleInputs(float @Nullable [] reused) {
        float[] base = reused == null ? network.newSums() : reused;
        network.reset(base);
        for (int input = 0; input < ruleInputs.length; input++) {
            if (ruleInputs[input] != 0) {
                network.add(input, ruleInputs[input], base);
            }
        }
        return base;
    }

    /** Records a position whose hero is alive and short of the target. */
    void record(Dungeon dungeon, Experience experience) {
        read(dungeon);
        describeRules(dungeon);
        for (int input = 0; input < ruleInputs.length; input++) {
            inputs.add(input, ruleInputs[input]);
        }
        experience.position(inputs, features.head);
    }

    /** Returns what the counters and gold add to the log-odds of reaching the target. */
    float price(Dungeon dungeon) {
        return prices == null ? 0 : prices.of(dungeon, floor);
    }

    /** Returns the steps to the exit's appearing, or a guess at them if it is overdue. */
    int stepsToExit(Dungeon dungeon) {
        return standIns == null ? dungeon.stepsToExit() : standIns.stepsToExit(dungeon);
    }

    private void read(Dungeon dungeon) {
        Dungeon seen = standIns == null ? dungeon : standIns.replaceCards(dungeon);
        features.read(seen, profile(dungeon.floor()), target - dungeon.floor(), stepsToExit(dungeon));
        inputs.clear();
        for (int i = 0; i < features.count; i++) {
            inputs.add(FIRST_FACT + features.rows[i]);
        }
        if (dungeon.curse() > 0) {
            int length = CURSE_TURNS.length - 1;
            while (dungeon.curseTurns() < CURSE_TURNS[length]) {
                length--;
            }
            inputs.add(CURSE + length, Math.min(dungeon.curse(), MOST_CURSE) / 2f);
        }
        if (compiled.written) {
            readNumbers(dungeon);
            readWrittenCards(dungeon);
        }
    }

    private void readNumbers(Dungeon dungeon) {
        inputs.add(PRICE, price(dungeon));
        inputs.add(SPARE_CHARGES, Math.min(dungeon.spareCharges(), MOST_SPARE_CHARGES) / 2f);
        if (compiled.scripts.readsGold()) {
            inputs.add(GOLD, squashed(dungeon.gold() / USUAL_GOLD));
        }
        for (int counter = 0; counter < compiled.scripts.counters(); counter++) {
            int value = dungeon.counter(counter);
            int first = FIRST_COUNTER + 2 * (counter % COUNTERS);
            inputs.add(first, Integer.signum(value));
            inputs.add(first + 1, squashed(value / 4f));
        }
    }

    private void readWrittenCards(Dungeon dungeon) {
        int hero = dungeon.hero();
        for (int cells = dungeon.occupied(); cells != 0; cells = Grid.rest(cells)) {
            int cell = Grid.first(cells);
            int first = cardInputs[Cards.row(dungeon.card(cell))];
            if (first != 0) {
                inputs.add(first + Grid.distance(hero, cell));
                inputs.add(first + VALUE, squashed(Cards.value(dungeon.card(cell)) / 8f));
                if (dungeon.charges(cell) > 0 && dungeon.charges(cell) <= IN_ROW_OR_COLUMN - FEW_CHARGES) {
                    inputs.add(first + FEW_CHARGES + dungeon.charges(cell) - 1);
                }
                inputs.add(first + IN_ROW_OR_COLUMN, Grid.row(hero) >> cell & 1);
                inputs.add(first + IN_ROW_OR_COLUMN + 1, Grid.column(hero) >> cell & 1);
            }
        }
        if (dungeon.weapon() != Cards.NONE && cardInputs[Cards.row(dungeon.weapon())] != 0) {
            inputs.add(cardInputs[Cards.row(dungeon.weapon())] + HELD);
        }
    }

    /** Maps any amount to between -3 and 3, and leaves a small one nearly as it is. */
    private static float squashed(float amount) {
        return 3 * amount / (3 + Math.abs(amount));
    }
}
