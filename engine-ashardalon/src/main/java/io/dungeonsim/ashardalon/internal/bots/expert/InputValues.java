package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.learning.Inputs;
import java.util.Arrays;

/** The value of every input for one position, and the layout of the inputs. */
final class InputValues {
    /** What an attack would achieve. Each is given for every {@link Attacks.Timing}. */
    enum AttackInput {
        KILL,
        DAMAGE,
        HARM_AVERTED,
        GOAL_DAMAGE,
        GAIN_BY_SPENDING
    }

    private static final int HERO_START = Input.COUNT;
    private static final int ATTACK_START = HERO_START + 3 * HeroInput.COUNT;
    private static final int ATTACK_INPUTS = AttackInput.values().length;
    private static final int CARD_START = ATTACK_START + Attacks.Timing.values().length * ATTACK_INPUTS;

    static final int COUNT = CARD_START + Hands.CARD_GROUPS;

    // A designer's huge number must not swamp the network.
    private static final float LIMIT = 6;

    private final float[] values = new float[COUNT];
    private int active;
    private int next;
    private float share;

    void clear(Position position) {
        Arrays.fill(values, 0);
        active = position.turn.active();
        next = position.leftOf(active);
        share = 1f / position.seats();
    }

    void add(Input input, float value) {
        values[input.ordinal()] += value;
    }

    void add(Input input, boolean holds) {
        if (holds) {
            add(input, 1);
        }
    }

    void add(HeroInput input, int hero, float value) {
        int at = HERO_START + input.ordinal();
        values[at] += 2 * share * value;
        // A role's inputs are kept small, so that most is learnt about heroes in general.
        if (hero == active) {
            values[at + HeroInput.COUNT] += value / 2;
        }
        if (hero == next) {
            values[at + 2 * HeroInput.COUNT] += value / 2;
        }
    }

    void add(HeroInput input, int hero, boolean holds) {
        if (holds) {
            add(input, hero, 1);
        }
    }

    void add(AttackInput input, Attacks.Timing timing, float value) {
        values[ATTACK_START + timing.ordinal() * ATTACK_INPUTS + input.ordinal()] += value;
    }

    /** Adds the number of cards in each of the {@link Hands#CARD_GROUPS}. */
    void addCardGroups(float[] counts) {
        System.arraycopy(counts, 0, values, CARD_START, counts.length);
    }

    void copyTo(Inputs inputs) {
        inputs.clear();
        for (int input = 0; input < COUNT; input++) {
            inputs.add(input, limited(values[input]));
        }
    }

    /** Lists how the values differ from some earlier ones, and replaces those. */
    void changesFrom(float[] earlier, Inputs changes) {
        changes.clear();
        for (int input = 0; input < COUNT; input++) {
            if (values[input] != earlier[input]) {
                changes.add(input, limited(values[input]) - limited(earlier[input]));
                earlier[input] = values[input];
            }
        }
    }

    private static float limited(float value) {
        return value > LIMIT ? LIMIT : value < -LIMIT ? -LIMIT : value;
    }
}
