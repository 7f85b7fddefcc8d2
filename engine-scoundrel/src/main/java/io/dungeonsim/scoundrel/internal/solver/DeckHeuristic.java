package io.dungeonsim.scoundrel.internal.solver;

import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.Player;

/** Bounds and ranks the search's positions, from totals over the cards left in the deck. */
final class DeckHeuristic {
    // Estimates are in sixteenths of an HP. The weights were tuned to find wins in the fewest nodes.
    private static final int PER_HP = 16;

    private final int[] cardScores = new int[Cards.CODES];
    private final int[] healing = new int[Cards.CODES];
    private long present;
    private int deckScore;
    private int slack;
    private int bestWeapon;

    DeckHeuristic(CompiledRules rules) {
        for (int value = Cards.LOWEST; value <= Cards.HIGHEST; value++) {
            cardScores[value] = -3 * value - value * value / 2;
            cardScores[Cards.DIAMONDS | value] = 19 * value * value / 8;
            if (rules.potionsPerRoom > 0) {
                cardScores[Cards.HEARTS | value] = 15 * value;
                healing[Cards.HEARTS | value] = value;
            }
        }
    }

    /** Totals a deck whose spades are written as clubs. {@code weaponAtHand} is the best weapon held or in the room. */
    void count(byte[] cards, int size, int weaponAtHand) {
        long seen = 0;
        int sum = 0;
        for (int i = 0; i < size; i++) {
            seen |= 1L << cards[i];
            sum += cardScores[cards[i]];
        }
        present = seen;
        deckScore = sum;
        int weapons = ((int) (seen >>> Cards.DIAMONDS) & 0xffff) | 1 << weaponAtHand;
        bestWeapon = 31 - Integer.numberOfLeadingZeros(weapons);
        slack = 0;
        for (int i = 0; i < size; i++) {
            slack += slack(cards[i]);
        }
    }

    /** Drops the part of the weapon's limit that no monster left can use, so that more positions compare equal. */
    int simplify(int player, int carried) {
        return Player.withEffectiveLimit(player, (int) (present | 1L << carried) & 0xfffc);
    }

    /** Returns whether the player would die even with the best weapon for every fight and no healing wasted. */
    boolean isHopeless(int player, int carried) {
        return Player.hp(player) + slack + slack(carried) <= 0;
    }

    /** Returns a guess at how good a position is. It decides what is tried first, never a verdict. */
    int estimate(int player, int carried) {
        int weaponScore = 20 * Player.weapon(player) * Player.limit(player) / Cards.HIGHEST;
        return PER_HP * Player.hp(player) + weaponScore + deckScore + cardScores[carried];
    }

    private int slack(int card) {
        return healing[card] - Math.max(0, Cards.threat(card) - bestWeapon);
    }
}
