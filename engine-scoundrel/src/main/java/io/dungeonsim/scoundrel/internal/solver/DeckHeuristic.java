package io.dungeonsim.scoundrel.internal.solver;

import io.dungeonsim.scoundrel.CardFace.Role;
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
            cardScores[value] = score(Role.MONSTER, value);
            cardScores[Cards.DIAMONDS | value] = score(Role.WEAPON, value);
            if (rules.potionsPerRoom > 0) {
                cardScores[Cards.HEARTS | value] = score(Role.POTION, value);
                healing[Cards.HEARTS | value] = value;
            }
        }
    }

    /** Returns what a card still to be played adds to an estimate. */
    static int score(Role role, int value) {
        return switch (role) {
            case MONSTER -> -3 * value - value * value / 2;
            case WEAPON -> 19 * value * value / 8;
            case POTION -> 15 * value;
            case SPECIAL -> 2 * PER_HP;
        };
    }

    /** Returns what the player adds to an estimate. */
    static int score(int hp, int weapon, int limit) {
        return PER_HP * hp + 20 * weapon * limit / Cards.HIGHEST;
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
        return score(Player.hp(player), Player.weapon(player), Player.limit(player)) + deckScore + cardScores[carried];
    }

    private int slack(int card) {
        return healing[card] - Math.max(0, Cards.threat(card) - bestWeapon);
    }
}
