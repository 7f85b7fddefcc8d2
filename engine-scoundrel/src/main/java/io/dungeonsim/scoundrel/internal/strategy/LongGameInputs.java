package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.scoundrel.internal.state.Cards;

/**
 * The inputs for games with more HP or more cards than the other inputs can show. Those show a long deck as a short one
 * of the same mix, and at most 48 HP. These give the true amounts, and are all 0 in a game of the usual size.
 */
final class LongGameInputs {
    private static final int KNOTS = 8;

    // Each is an offset from InputLayout.LONG_GAME.
    private static final int CARDS = 0;
    private static final int UNSEEN = CARDS + 1;
    private static final int SURPLUS = UNSEEN + 1;
    private static final int BIG_CARDS = SURPLUS + 3;
    private static final int HP = BIG_CARDS + 3;
    private static final int HP_ROOT = HP + 1;
    private static final int HP_PER_CARD = HP_ROOT + 1;
    private static final int WOUNDS = HP_PER_CARD + 1;
    private static final int CARDS_KNOTS = WOUNDS + 1;
    private static final int HP_KNOTS = CARDS_KNOTS + KNOTS + 1;
    static final int COUNT = HP_KNOTS + KNOTS + 1;

    private final int maxHp;
    private final int allCards;
    private final boolean active;
    private float spread;

    LongGameInputs(int maxHp, int allCards, boolean wanted) {
        this.maxHp = maxHp;
        this.allCards = allCards;
        active = wanted && (maxHp > InputLayout.MOST_HP || allCards > InputLayout.MOST_CARDS + 12);
    }

    void describeDeck(int[] copies, int cards, int unseen, SparseInputs inputs) {
        if (!active) {
            return;
        }
        // The luck left in a deck grows with the root of its length.
        spread = (float) Math.sqrt(cards + 16);
        add(inputs, CARDS, cards / 64f);
        add(inputs, UNSEEN, unseen / 64f);
        for (int role = 0; role < 3; role++) {
            int total = 0;
            int squares = 0;
            for (int value = Cards.LOWEST; value <= Cards.HIGHEST; value++) {
                int count = copies[role * InputLayout.VALUES + value - Cards.LOWEST];
                total += count * value;
                squares += count * value * value;
            }
            // Both are relative to the same number of cards from the standard deck.
            add(inputs, SURPLUS + role, (total - cards * (role == 0 ? 4.73f : 1.23f)) / (2 * spread));
            add(inputs, BIG_CARDS + role, (squares - cards * (role == 0 ? 46.1f : 8.73f)) / (20 * spread));
        }
        interpolate(inputs, CARDS_KNOTS, cards / (float) allCards);
    }

    void describeHp(int hp, SparseInputs inputs) {
        if (!active) {
            return;
        }
        float share = hp / (float) maxHp;
        add(inputs, HP, 8 * share - 4);
        add(inputs, HP_ROOT, 8 * (float) Math.sqrt(share) - 6);
        add(inputs, HP_PER_CARD, Math.min(hp / spread, 16) / 2);
        add(inputs, WOUNDS, Math.min(maxHp - hp, 24) / 12f);
        interpolate(inputs, HP_KNOTS, share);
    }

    /** Shares a weight of 1 between the two knots on either side of a number from 0 to 1. */
    private static void interpolate(SparseInputs inputs, int first, float share) {
        float position = Math.min(1, share) * KNOTS;
        int below = Math.min(KNOTS - 1, (int) position);
        add(inputs, first + below, below + 1 - position);
        add(inputs, first + below + 1, position - below);
    }

    private static void add(SparseInputs inputs, int offset, float value) {
        inputs.add(InputLayout.LONG_GAME + offset, value);
    }
}
