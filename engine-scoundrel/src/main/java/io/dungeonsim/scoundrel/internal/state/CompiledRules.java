package io.dungeonsim.scoundrel.internal.state;

import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.ScoundrelRules.Durability;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeOrder;
import java.util.List;

/**
 * The rules as plain numbers, and the effect of each card on the player. Play, previews, strategies and the solver all
 * use this one implementation, unless the rules change cards.
 */
public final class CompiledRules {
    public final int startHp;
    public final int maxHp;
    public final Durability durability;
    public final boolean weaponOptional;
    public final boolean fleeShuffled;
    public final FleeAllowed fleeAllowed;
    public final int potionsPerRoom;
    public final int roomSize;
    public final int decisionLimit;
    public final boolean shuffle;
    public final boolean scoreCountsRoom;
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
        startHp = rules.hp();
        maxHp = rules.maxHp();
        durability = rules.durability();
        weaponOptional = rules.weaponOptional();
        fleeShuffled = rules.fleeOrder() == FleeOrder.SHUFFLED;
        fleeAllowed = rules.fleeAllowed();
        potionsPerRoom = rules.potionsPerRoom();
        roomSize = rules.roomSize();
        decisionLimit = rules.toRules().decisionLimit();
        shuffle = rules.shuffle();
        scoreCountsRoom = rules.scoreCountsRoom();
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

    /** Returns a weapon's limit after it kills a monster of a value. */
    public int limitAfterKill(int value, int limitBefore) {
        return switch (durability) {
            case WEAKER -> value - 1;
            case WEAKER_OR_EQUAL -> value;
            case UNLIMITED -> limitBefore;
        };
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
        int damage = Math.max(0, effect.attack - (Player.weapon(player) & effect.weaponMask));
        // 1 if the card is a potion and the room allows one more, or else 0.
        int drinks = (-effect.healing & -Player.potionsLeft(player)) >>> 31;
        int healed = Math.min(effect.healing, maxHp - Player.hp(player)) * drinks;
        return ((player & ~effect.replaced) | effect.replacement)
                + Player.of(healed - damage, 0, 0, 0)
                - Player.of(0, 0, 0, drinks);
    }

    /** Returns the player with the potion limit reset. */
    public int inNewRoom(int player) {
        return (player & ~Player.POTION_BITS) | Player.of(0, 0, 0, potionsPerRoom);
    }
}
