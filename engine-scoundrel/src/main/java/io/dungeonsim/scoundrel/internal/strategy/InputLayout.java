package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.scoundrel.internal.state.Cards;

/** The indices of the networks' inputs. Each constant starts a block. Any change needs new weights. */
final class InputLayout {
    static final int VALUES = Cards.HIGHEST - Cards.LOWEST + 1;
    static final int KINDS = 3 * VALUES;
    static final int MOST_HP = 48;
    static final int MOST_WOUNDS = 12;
    static final int MOST_CARDS = 48;
    static final int NEAR_DEALS = 3;
    static final int FAR_ROOMS = 4;

    // Quantities that nearly every position has.
    static final int BIAS = 0;
    static final int HP = 1;
    static final int MAX_HP = 2;
    static final int UNSEEN = 3;
    static final int CARRIED_DAMAGE = 4;
    static final int CARRIED_HEALING = 5;
    static final int NEXT_DAMAGE = 6;
    static final int MEAN_SAVING = 7;
    static final int WEAPON_STRENGTH = 8;
    // Each of these is three totals: monsters, weapons and potions.
    static final int TOTALS = 9;
    static final int MEANS = TOTALS + 3;
    static final int NEXT_TOTALS = MEANS + 3;
    static final int QUANTITIES = NEXT_TOTALS + 3;

    // The rules.
    static final int DURABILITY = QUANTITIES;
    static final int WEAPON_OPTIONAL = DURABILITY + 3;
    static final int FLEE_SHUFFLED = WEAPON_OPTIONAL + 1;
    static final int FLEE_ALLOWED = FLEE_SHUFFLED + 1;
    static final int POTIONS_PER_ROOM = FLEE_ALLOWED + 3;
    static final int ROOM_SIZE = POTIONS_PER_ROOM + 3;

    // The deck.
    static final int JUST_FLED = ROOM_SIZE + 4;
    static final int CARDS_LEFT = JUST_FLED + 1;
    static final int LAST_ROOM = CARDS_LEFT + MOST_CARDS + 1;
    static final int COPIES = LAST_ROOM + 5;
    // A fled card. It is indexed by the deal that brings it back or, if that is far off, by the fled rooms above it.
    static final int FLED = COPIES + KINDS;

    // The player.
    static final int EXACT_HP = FLED + (NEAR_DEALS + FAR_ROOMS) * KINDS;
    static final int WOUNDS = EXACT_HP + MOST_HP + 1;
    static final int WEAPON = WOUNDS + MOST_WOUNDS + 1;
    static final int LIMIT = WEAPON + VALUES;
    static final int WEAPON_AND_LIMIT = LIMIT + VALUES;
    static final int CARRIED = WEAPON_AND_LIMIT + VALUES * VALUES;
    /** The number of inputs above, which are all that version 1 has. */
    static final int COUNT = CARRIED + KINDS;

    static final int LONG_GAME = COUNT;
    static final int WRITTEN = LONG_GAME + LongGameInputs.COUNT;
    static final int ALL = WRITTEN + WrittenInputs.COUNT;

    private InputLayout() {}

    /** Returns 0 for a monster, 1 for a weapon and 2 for a potion. */
    static int role(int card) {
        return Math.max(0, (card >> 4) - 1);
    }

    /** Returns a card's place in a block of {@link #KINDS}. */
    static int kind(int card) {
        return role(card) * VALUES + Cards.value(card) - Cards.LOWEST;
    }
}
