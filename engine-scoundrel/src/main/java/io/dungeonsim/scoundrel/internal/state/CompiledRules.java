package io.dungeonsim.scoundrel.internal.state;

import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelRules;
import java.util.List;

/**
 * The effect of each card on a packed player. Play, previews, strategies and the solver all use it, unless the rules
 * change cards.
 */
public final class CompiledRules extends SharedRules {
    final byte[] cards;
    final int totalThreat;
    private final Effect[] effects = new Effect[2 * Cards.CODES];

    /**
     * What a move does. A table is faster than a branch on the kind of card, which the processor cannot predict.
     *
     * @param weaponMask all ones if the weapon's value comes off the attack
     * @param replaced the bits of the {@link Player} that the move overwrites
     * @param replacement their new contents
     */
    private record Effect(int attack, int weaponMask, int healing, int replaced, int replacement) {}

    /** Takes a deck whose values are all 2 to 14. */
    public CompiledRules(ScoundrelRules rules, List<Card> deck) {
        super(rules);
        cards = new byte[deck.size()];
        int threat = 0;
        for (int i = 0; i < cards.length; i++) {
            cards[i] = (byte) Cards.code(deck.get(i));
            threat += Cards.threat(cards[i]);
        }
        totalThreat = threat;
        for (int value = Cards.LOWEST; value <= Cards.HIGHEST; value++) {
            int limitAfterKill = limitAfterKill(value, Cards.HIGHEST);
            Effect barehand = new Effect(value, 0, 0, 0, 0);
            Effect fight = new Effect(value, -1, 0, Player.LIMIT_BITS, Player.of(0, 0, limitAfterKill, 0));
            for (int monster : new int[] {value, Cards.SPADES | value}) {
                effects[monster] = barehand;
                effects[monster | Cards.WITH_WEAPON] = fight;
            }
            effects[Cards.DIAMONDS | value] =
                    new Effect(0, 0, 0, Player.WEAPON_BITS | Player.LIMIT_BITS, Player.of(0, value, Cards.HIGHEST, 0));
            effects[Cards.HEARTS | value] = new Effect(0, 0, value, 0, 0);
        }
    }

    public int deckSize() {
        return cards.length;
    }

    /** Returns the most flees that a win can include: the decision limit less one move for each card. */
    public int maxFlees() {
        return decisionLimit - cards.length;
    }

    /** Returns the set of cards that the player can fight with the weapon. */
    public static long weaponTargets(int player) {
        long values = (2L << Player.limit(player)) - 1;
        return values | values << Cards.SPADES;
    }

    /** Returns the set of cards that the player can play without the weapon. */
    public long plainPlays(int player) {
        return weaponOptional ? -1 : ~weaponTargets(player);
    }

    /** Returns the player after a legal move that plays a card. */
    public int play(int player, int move) {
        Effect effect = effects[move];
        int damage = damage(effect.attack, Player.weapon(player) & effect.weaponMask);
        // 1 if the card is a potion and the room allows one more, or else 0.
        int drinks = (-effect.healing & -Player.potionsLeft(player)) >>> 31;
        int healed = healing(effect.healing, Player.hp(player), maxHp) * drinks;
        return ((player & ~effect.replaced) | effect.replacement)
                + Player.of(healed - damage, 0, 0, 0)
                - Player.of(0, 0, 0, drinks);
    }

    /** Returns the player with the potion limit reset. */
    public int inNewRoom(int player) {
        return (player & ~Player.POTION_BITS) | Player.of(0, 0, 0, potionsPerRoom);
    }
}
