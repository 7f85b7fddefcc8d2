package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.ScoundrelRules.Durability;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeOrder;
import java.util.List;

/** The compiled rules, and what each card does under them. Play, previews, strategies and the solver all use this. */
public final class Rulebook {
    public final int maxHp;
    public final Durability durability;
    public final boolean weaponOptional;
    public final boolean fleeShuffled;
    public final FleeAllowed fleeAllowed;
    public final int potionsPerRoom;
    public final int roomSize;
    public final int decisionLimit;
    final boolean shuffle;
    final boolean scoreCountsRoom;
    final byte[] cards;
    final int totalThreat;
    private final byte[] limitAfterKill = new byte[16];

    public Rulebook(ScoundrelRules rules) {
        maxHp = rules.hp();
        durability = rules.durability();
        weaponOptional = rules.weaponOptional();
        fleeShuffled = rules.fleeOrder() == FleeOrder.SHUFFLED;
        fleeAllowed = rules.fleeAllowed();
        potionsPerRoom = rules.potionsPerRoom();
        roomSize = rules.roomSize();
        decisionLimit = rules.toRules().decisionLimit();
        shuffle = rules.shuffle();
        scoreCountsRoom = rules.scoreCountsRoom();
        List<Card> deck = rules.cards();
        cards = new byte[deck.size()];
        int threat = 0;
        for (int i = 0; i < cards.length; i++) {
            cards[i] = (byte) Cards.code(deck.get(i));
            threat += Cards.threat(cards[i]);
        }
        totalThreat = threat;
        for (int value = Cards.LOWEST; value <= Cards.HIGHEST; value++) {
            limitAfterKill[value] = (byte)
                    switch (durability) {
                        case WEAKER -> value - 1;
                        case WEAKER_OR_EQUAL -> value;
                        case UNLIMITED -> Cards.HIGHEST;
                    };
        }
    }

    public int deckSize() {
        return cards.length;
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
        int value = Cards.value(move);
        if (move >= Cards.WITH_WEAPON) {
            int hurt = Player.plusHp(player, Math.min(0, Player.weapon(player) - value));
            return Player.withLimit(hurt, limitAfterKill[value]);
        }
        if (Cards.isMonster(move)) {
            return Player.plusHp(player, -value);
        }
        if (Cards.isWeapon(move)) {
            return Player.withFreshWeapon(player, value);
        }
        int healed = potionsLeft(player) > 0 ? Math.min(value, maxHp - Player.hp(player)) : 0;
        return Player.plusPotion(Player.plusHp(player, healed));
    }

    int potionsLeft(int player) {
        return Math.max(0, potionsPerRoom - Player.potions(player));
    }
}
