package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/** What one hero's attacks are likely to do. */
final class Aim {
    private static final float PER_POINT = 1f / Dice.FACES;

    private final Scene scene;
    private final int[] edges = new int[Figures.MAX];
    private final int[] extraDamage = new int[Figures.MAX];
    private final int[] ranges = new int[Figures.MAX];
    private int square;

    // The latest estimate.

    /** One number for how much it helps; about 1 for an even chance of killing a monster. */
    float gain;

    float kill;
    float damage;
    float goalDamage;

    /** The best target, or -1. */
    int target;

    Aim(Scene scene) {
        this.scene = scene;
    }

    /** Notes a hero's bonuses against each enemy. */
    void take(int hero) {
        Table table = scene.table;
        Frame frame = table.probe(hero);
        for (long rest = scene.enemies; rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            edges[enemy] = Stat.ATTACK.of(table, frame, hero, enemy)
                    + scene.lore.armorClass()
                    - table.figures.card(enemy).armorClass;
            extraDamage[enemy] = Stat.DAMAGE.of(table, frame, hero, enemy);
        }
    }

    /** Sets the square that {@link #range} and {@link #inRange} measure from. */
    void standOn(int from) {
        square = from;
        for (long rest = scene.enemies; rest != 0; rest = Bits.rest(rest)) {
            ranges[Bits.first(rest)] = scene.range(Bits.first(rest), from);
        }
    }

    int range(int enemy) {
        return ranges[enemy];
    }

    /** Returns the enemies that a power could strike without a step. */
    long inRange(Lore.Power power) {
        Table table = scene.table;
        boolean traced = table.settings.tracedSight() && power.targets() < 3;
        long found = 0;
        for (long rest = scene.enemies; rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            if (ranges[enemy] <= power.range()
                    && (!traced || ranges[enemy] == 0 || table.board.sees(square, table.figures.square(enemy)))) {
                found |= 1L << enemy;
            }
        }
        return found;
    }

    /** Returns the enemies at some range or nearer. */
    long within(int range) {
        long found = 0;
        for (long rest = scene.enemies; rest != 0; rest = Bits.rest(rest)) {
            found |= ranges[Bits.first(rest)] <= range ? Long.lowestOneBit(rest) : 0;
        }
        return found;
    }

    /** Estimates a power's effect on the best of some enemies, or the best few if it has several targets. */
    void estimate(Lore.Power power, long enemies) {
        gain = 0;
        kill = 0;
        damage = 0;
        goalDamage = 0;
        target = -1;
        long left = power.targets() == 0 && Bits.rest(enemies) == 0 ? 0 : enemies;
        for (int i = 0; i < Math.max(1, power.targets()) && left != 0; i++) {
            int best = Bits.first(left);
            float most = gain(power, best);
            for (long rest = Bits.rest(left); rest != 0; rest = Bits.rest(rest)) {
                float other = gain(power, Bits.first(rest));
                best = other > most ? Bits.first(rest) : best;
                most = Math.max(most, other);
            }
            left &= ~(1L << best);
            // A power that hurts a whole crowd does so on one tile.
            left = power.targets() < 3 ? left : scene.table.figures.on(left, scene.table.figures.tiles(best));
            target = i == 0 ? best : target;
            gain += most;
            kill += killChance(power, best);
            float dealt = meanDamage(power, best);
            damage += dealt;
            goalDamage += Bits.has(scene.quarry, best) ? dealt : 0;
        }
    }

    /** Estimates a power's effect on one enemy. */
    void estimateOne(Lore.Power power, int enemy) {
        target = enemy;
        gain = gain(power, enemy);
        kill = killChance(power, enemy);
        damage = meanDamage(power, enemy);
        goalDamage = Bits.has(scene.quarry, enemy) ? damage : 0;
    }

    /** Adds the latest estimate to an option. */
    void describe(Options options) {
        options.add(Feature.GAIN, gain);
        options.add(Feature.KILL, kill);
        options.add(Feature.DAMAGE, damage);
        options.add(Feature.GOAL_DAMAGE, goalDamage);
        if (target >= 0) {
            describeEnemy(options, target);
        }
    }

    void describeEnemy(Options options, int enemy) {
        Table table = scene.table;
        int active = table.turn.active;
        options.add(Feature.ENEMY_THREAT, scene.menace(enemy).threat);
        options.add(Feature.ENEMY_HP, Math.min(6, table.figures.hp(enemy)) / 2f);
        options.add(Feature.ENEMY_XP, table.figures.card(enemy).xp / 3f);
        options.add(Feature.ENEMY_ACTS_THIS_TURN, scene.actsFor(enemy, active));
        options.add(Feature.ENEMY_ACTS_NEXT_TURN, scene.actsFor(enemy, table.leftOf(active)));
        options.add(Feature.ENEMY_ACTIVATIONS, scene.activations(enemy) / 2f);
        options.add(Feature.ENEMY_IS_VILLAIN, Bits.has(table.figures.villains, enemy));
        options.add(Feature.ENEMY_NEAR_VILLAGER, scene.rangeToNearest(enemy, table.figures.villagers) <= 2);
        options.add(Feature.ENEMY_BESIDE, table.figures.gap(enemy, active) == 1);
    }

    private float gain(Lore.Power power, int enemy) {
        float dealt = meanDamage(power, enemy);
        return (0.6f * killChance(power, enemy) + 0.5f * dealt) * (1 + 0.3f * Math.min(3, scene.menace(enemy).threat))
                + (Bits.has(scene.quarry, enemy) ? Bits.has(scene.table.figures.objects, enemy) ? 1.5f : 0.5f : 0)
                        * dealt;
    }

    private float killChance(Lore.Power power, int enemy) {
        int hp = scene.table.figures.hp(enemy);
        return hp == 0 ? 0 : chance(power, enemy, hp);
    }

    private float meanDamage(Lore.Power power, int enemy) {
        float sum = 0;
        for (int amount =
                        Math.min(scene.table.figures.hp(enemy), power.atLeast().size());
                amount > 0;
                amount--) {
            sum += chance(power, enemy, amount);
        }
        return sum;
    }

    // Certain damage stays certain, and the rest goes with the chance to hit.
    private float chance(Lore.Power power, int enemy, int amount) {
        int needed = Math.max(1, amount - extraDamage[enemy]);
        float usual = needed < power.atLeast().size() ? power.atLeast().get(needed) : 0;
        return usual == 0 || usual == 1 ? usual : Math.max(PER_POINT, Math.min(1, usual + edges[enemy] * PER_POINT));
    }
}
