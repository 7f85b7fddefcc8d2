package io.dungeonsim.scoundrel.internal.state;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.ScoundrelRules.Durability;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeOrder;

/**
 * The rules' numbers, and each rule as a function of plain numbers. The packed position and the one for written cards
 * store their cards differently, and both ask this class what happens.
 */
public class SharedRules {
    private static final long DECK_STREAM = Chance.stream("deck");
    private static final long FLEE_STREAM = Chance.stream("flee");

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

    public SharedRules(ScoundrelRules rules) {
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
    }

    /** Returns the key of the chance that shuffles the deck. */
    public static long deckKey(long seed) {
        return Chance.key(seed, DECK_STREAM);
    }

    /** Returns the key of the chance that shuffles a fled room. */
    public static long fleeKey(long seed, int earlierFlees) {
        return Chance.key(Chance.key(seed, FLEE_STREAM), earlierFlees);
    }

    /** Returns how many cards a deal adds to those carried over. */
    public final int cardsToDeal(int carried, int deckSize) {
        return Math.min(roomSize - carried, deckSize);
    }

    /** Returns whether a new room may be fled, as long as the deck has cards. */
    public final boolean allowsFlee(boolean justFled) {
        return justFled ? fleeAllowed == FleeAllowed.ALWAYS : fleeAllowed != FleeAllowed.NEVER;
    }

    /** Returns the damage of a fight, given the value of the weapon used and of all else that protects the player. */
    public static int damage(int monster, int protection) {
        return Math.max(0, monster - protection);
    }

    /** Returns a weapon's limit after it kills a monster of a value. */
    public final int limitAfterKill(int value, int limitBefore) {
        if (durability == Durability.UNLIMITED) {
            return limitBefore;
        }
        return durability == Durability.WEAKER ? value - 1 : value;
    }

    /** Returns the HP that a potion heals, if the room allows one more. */
    public static int healing(int potion, int hp, int maxHp) {
        return Math.min(potion, maxHp - hp);
    }

    /** Names the cause of a fight that has killed the player. */
    public static String causeOfDeath(boolean usedWeapon, boolean hasWeapon, int monster, int limit) {
        if (usedWeapon) {
            return "weapon-too-weak";
        }
        if (!hasWeapon) {
            return "no-weapon";
        }
        return monster > limit ? "weapon-worn" : "weapon-unused";
    }

    /** Returns the score of a win, given the last card's value if it was a potion, or else 0. */
    public static int winningScore(int hp, int maxHp, int lastPotion) {
        return hp == maxHp ? hp + lastPotion : hp;
    }

    /** Returns the score of a game that is not won, given the sums of the monsters' values. */
    public final int score(int hp, int threatFaceDown, int threatInRoom) {
        return hp - threatFaceDown - (scoreCountsRoom ? threatInRoom : 0);
    }

    /** Returns the share of all the monsters' strength that a player who has not won has overcome, or has the HP to absorb. */
    public final double progress(int hp, int threatLeft, int totalThreat) {
        return Math.max(0, totalThreat - threatLeft + Math.min(hp, maxHp)) / (totalThreat + maxHp + 1.0);
    }
}
