package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.internal.CardTable;
import io.dungeonsim.dungeoncards.internal.Cards;
import io.dungeonsim.dungeoncards.internal.Setup;
import java.util.Arrays;
import java.util.function.Predicate;

/** What the rules say about one floor: the odds of its cards, and a summary that lets one network serve any rules. */
public final class Outlook {
    /** The most floors that the network looks ahead. */
    public static final int HORIZON = 4;

    private static final int SUMMARY = 16;
    private static final int THREAT_LEVELS = 16;
    public static final int INPUTS = SUMMARY + HORIZON * THREAT_LEVELS;

    // Where monsters outgrow what the network has seen, all numbers are counted in larger units.
    private static final double LARGEST_PLAIN_MONSTER = 14;
    private static final double SCALED_MONSTER = 7;

    final Setup setup;
    final int floor;
    final int unit;
    final Odds deck;
    final Odds loot;
    final Odds mimics;
    final double mimicChance;

    private final float[] summary;
    private final double threat;

    public Outlook(Setup setup, int floor) {
        this.setup = setup;
        this.floor = floor;
        CardTable table = setup.table;
        deck = new Odds(table, floor, kind -> true);
        loot = new Odds(table, floor, CardTable::isLoot);
        mimics = new Odds(table, floor, CardKind.MIMIC::equals);
        double treasure = mimics.weight() + new Odds(table, floor, CardKind.GOLD::equals).weight();
        mimicChance = treasure == 0 ? 0 : mimics.weight() / treasure;

        Odds monsters = new Odds(table, floor, CardKind::isMonster);
        Odds weapons = new Odds(table, floor, CardKind.WEAPON::equals);
        Odds potions = new Odds(table, floor, CardKind.POTION::equals);
        Odds shields = new Odds(table, floor, CardKind.SHIELD::equals);
        unit = monsters.mean() > LARGEST_PLAIN_MONSTER ? (int) (monsters.mean() / SCALED_MONSTER) : 1;
        threat = Math.max(0, Math.min(THREAT_LEVELS - 1.5, (monsters.mean() - setup.attack) / unit));
        double monsterGrowth = new Odds(table, floor + 2, CardKind::isMonster).mean() - monsters.mean();
        double weaponGrowth = new Odds(table, floor + 2, CardKind.WEAPON::equals).mean() - weapons.mean();
        double healing = (potions.weight() * potions.mean() + shields.weight() * shields.mean()) / deck.weight();
        summary = new float[] {
            1,
            level(monsters.weight() / deck.weight(), 0.4),
            level(weapons.weight() / deck.weight(), 0.15),
            level((potions.weight() + shields.weight()) / deck.weight(), 0.25),
            level(healing / unit, 1),
            level(weapons.mean() / unit, 4),
            level(spread(table, floor) / unit, 2),
            level(monsterGrowth / unit, 2),
            level(weaponGrowth / unit, 1),
            level((double) setup.maxHp / unit, 10),
            level((double) setup.attack / unit, 1),
            level(setup.exitStep, 10),
            setup.shieldsAreArmor ? 1 : 0,
            (float) mimicChance,
            share(kind -> kind == CardKind.SPIKE_TRAP || kind == CardKind.PIT || kind == CardKind.DRAGON),
            share(kind -> kind == CardKind.FIREBALL || kind == CardKind.POISON || kind == CardKind.TELEPORT)
        };
    }

    /** Writes the network's inputs for a hero who has 1 to {@link #HORIZON} exits to take. */
    public void describe(int floorsLeft, float[] inputs) {
        Arrays.fill(inputs, 0);
        System.arraycopy(summary, 0, inputs, 0, SUMMARY);
        int level = (int) threat;
        int first = SUMMARY + (floorsLeft - 1) * THREAT_LEVELS + level;
        inputs[first] = (float) (level + 1 - threat);
        inputs[first + 1] = (float) (threat - level);
    }

    /** Returns how a card looks when it is dealt. */
    int shown(int face) {
        return Cards.kind(face) == CardKind.MIMIC ? setup.table.anyDisguise() : face;
    }

    /** Returns a logarithmic scale on which the usual amount is 0, kept within the range met in training. */
    private static float level(double amount, double usual) {
        return (float) Math.min(1.5, StrictMath.log((amount / usual + 0.25) / 1.25));
    }

    private static double spread(CardTable table, int floor) {
        Odds plain = new Odds(table, floor, CardKind.MONSTER::equals);
        return Cards.value(plain.at(0.9)) - Cards.value(plain.at(0.1));
    }

    private float share(Predicate<CardKind> kinds) {
        return (float) Math.min(1.5, 5 * new Odds(setup.table, floor, kinds).weight() / deck.weight());
    }
}
