package io.dungeonsim.scoundrel.internal.solver;

import io.dungeonsim.scoundrel.internal.Cards;
import io.dungeonsim.scoundrel.internal.Player;
import io.dungeonsim.scoundrel.internal.Rulebook;

/** Totals over the cards of a deck, from which a position is bounded and ranked. */
final class Remaining {
    // Promise is counted in parts of an HP. The weights are those that led to wins in the fewest nodes.
    private static final int PER_HP = 16;

    private final int[] prospects = new int[Cards.CODES];
    private final int[] healing = new int[Cards.CODES];
    private long present;
    private int prospect;
    private int slack;
    private int bestWeapon;

    Remaining(Rulebook rules) {
        for (int value = Cards.LOWEST; value <= Cards.HIGHEST; value++) {
            prospects[value] = -3 * value - value * value / 2;
            prospects[Cards.DIAMONDS | value] = 19 * value * value / 8;
            if (rules.potionsPerRoom > 0) {
                prospects[Cards.HEARTS | value] = 15 * value;
                healing[Cards.HEARTS | value] = value;
            }
        }
    }

    /** Takes the totals of a deck with no spades, for a player and room whose best weapon has some value. */
    void count(byte[] cards, int size, int weaponAtHand) {
        long seen = 0;
        int sum = 0;
        for (int i = 0; i < size; i++) {
            seen |= 1L << cards[i];
            sum += prospects[cards[i]];
        }
        present = seen;
        prospect = sum;
        int weapons = ((int) (seen >>> Cards.DIAMONDS) & 0xffff) | 1 << weaponAtHand;
        bestWeapon = 31 - Integer.numberOfLeadingZeros(weapons);
        slack = 0;
        for (int i = 0; i < size; i++) {
            slack += slack(cards[i]);
        }
    }

    /** Returns the player with the weapon's limit lowered as far as makes no difference, so that more positions meet. */
    int simplify(int player, int carried) {
        return Player.facing(player, (int) (present | 1L << carried) & 0xfffc);
    }

    /** Returns whether the player would die even with the best weapon for every fight and no healing wasted. */
    boolean dooms(int player, int carried) {
        return Player.hp(player) + slack + slack(carried) <= 0;
    }

    /** Returns a guess at how good a position is. It decides what is tried first, never a verdict. */
    int promise(int player, int carried) {
        int arms = 20 * Player.weapon(player) * Player.limit(player) / Cards.HIGHEST;
        return PER_HP * Player.hp(player) + arms + prospect + prospects[carried];
    }

    private int slack(int card) {
        return healing[card] - Math.max(0, Cards.threat(card) - bestWeapon);
    }
}
