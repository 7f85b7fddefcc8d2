package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.internal.CardTable;
import io.dungeonsim.dungeoncards.internal.Cards;
import io.dungeonsim.dungeoncards.internal.CompiledRules;
import java.util.Arrays;
import java.util.function.Predicate;

/**
 * What the rules imply for one floor: the distributions of its cards, and a summary of them as network inputs. The
 * summary lets one network play under any rules.
 */
public final class FloorProfile {
    /** The most floors that the network looks ahead. */
    public static final int HORIZON = 4;

    private static final int SUMMARY = 16;
    // The places in the summary of the two numbers that an effect can change.
    private static final int MAX_HP = 9;
    private static final int ATTACK = 10;
    private static final int THREAT_LEVELS = 16;
    public static final int INPUTS = SUMMARY + HORIZON * THREAT_LEVELS;

    // If the mean monster is stronger than this, all numbers are scaled down into the range seen in training.
    private static final double LARGEST_PLAIN_MONSTER = 14;
    private static final double SCALED_MONSTER = 7;

    final CompiledRules compiled;
    final int floor;
    final int unit;
    final CardDistribution deck;
    final CardDistribution loot;
    final CardDistribution mimics;
    final double mimicChance;

    private final float[] summary;
    private final double meanMonster;

    public FloorProfile(CompiledRules compiled, int floor) {
        this.compiled = compiled;
        this.floor = floor;
        deck = new CardDistribution(compiled, floor, kind -> true);
        loot = new CardDistribution(compiled, floor, CardTable::isLoot);
        mimics = new CardDistribution(compiled, floor, CardKind.MIMIC::equals);
        double treasure = mimics.weight() + new CardDistribution(compiled, floor, CardKind.GOLD::equals).weight();
        mimicChance = treasure == 0 ? 0 : mimics.weight() / treasure;

        CardDistribution monsters = new CardDistribution(compiled, floor, CardKind::isMonster);
        CardDistribution weapons = new CardDistribution(compiled, floor, CardKind.WEAPON::equals);
        CardDistribution potions = new CardDistribution(compiled, floor, CardKind.POTION::equals);
        CardDistribution shields = new CardDistribution(compiled, floor, CardKind.SHIELD::equals);
        unit = monsters.mean() > LARGEST_PLAIN_MONSTER ? (int) (monsters.mean() / SCALED_MONSTER) : 1;
        meanMonster = monsters.mean();
        double monsterGrowth = new CardDistribution(compiled, floor + 2, CardKind::isMonster).mean() - monsters.mean();
        double weaponGrowth =
                new CardDistribution(compiled, floor + 2, CardKind.WEAPON::equals).mean() - weapons.mean();
        double healing = (potions.weight() * potions.mean() + shields.weight() * shields.mean()) / deck.weight();
        summary = new float[] {
            1,
            level(monsters.weight() / deck.weight(), 0.4),
            level(weapons.weight() / deck.weight(), 0.15),
            level((potions.weight() + shields.weight()) / deck.weight(), 0.25),
            level(healing / unit, 1),
            level(weapons.mean() / unit, 4),
            level(spread(compiled, floor) / unit, 2),
            level(monsterGrowth / unit, 2),
            level(weaponGrowth / unit, 1),
            0, // MAX_HP
            0, // ATTACK
            level(compiled.exitStep, 10),
            compiled.shieldsAreArmor ? 1 : 0,
            (float) mimicChance,
            share(kind -> kind == CardKind.SPIKE_TRAP || kind == CardKind.PIT || kind == CardKind.DRAGON),
            share(kind -> kind == CardKind.FIREBALL || kind == CardKind.POISON || kind == CardKind.TELEPORT)
        };
    }

    /** Writes the network's inputs for a hero who has 1 to {@link #HORIZON} exits to take. */
    public void describe(int floorsLeft, int maxHp, int attack, float[] inputs) {
        Arrays.fill(inputs, 0);
        System.arraycopy(summary, 0, inputs, 0, SUMMARY);
        inputs[MAX_HP] = level((double) maxHp / unit, 10);
        inputs[ATTACK] = level((double) attack / unit, 1);
        double threat = Math.max(0, Math.min(THREAT_LEVELS - 1.5, (meanMonster - attack) / unit));
        int level = (int) threat;
        int first = SUMMARY + (floorsLeft - 1) * THREAT_LEVELS + level;
        inputs[first] = (float) (level + 1 - threat);
        inputs[first + 1] = (float) (threat - level);
    }

    /** Returns how a card looks when it is dealt. */
    int shown(int face) {
        return Cards.kind(face) == CardKind.MIMIC ? compiled.table.anyDisguise(floor) : face;
    }

    /** Maps an amount to a logarithmic scale on which the usual amount is 0, capped at the range seen in training. */
    private static float level(double amount, double usual) {
        return (float) Math.min(1.5, StrictMath.log((amount / usual + 0.25) / 1.25));
    }

    private static double spread(CompiledRules compiled, int floor) {
        CardDistribution plain = new CardDistribution(compiled, floor, CardKind.MONSTER::equals);
        return Cards.value(plain.at(0.9)) - Cards.value(plain.at(0.1));
    }

    private float share(Predicate<CardKind> kinds) {
        return (float) Math.min(1.5, 5 * new CardDistribution(compiled, floor, kinds).weight() / deck.weight());
    }
}
