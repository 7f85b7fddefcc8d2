package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Estimates the damage and the chance to kill of one hero's attacks, from one square at a time. */
final class AttackEstimator {
    private static final float PER_POINT = 1f / Dice.FACES;

    private final Situation situation;
    private final int[] hitBonuses = new int[Figures.MAX];
    private final int[] extraDamage = new int[Figures.MAX];
    private final int[] ranges = new int[Figures.MAX];
    private int square;

    // The latest estimate.

    /** The attack's overall value. An even chance of killing a monster gives about 1. */
    float gain;

    float kill;
    float damage;
    float goalDamage;

    /** The best target, or -1. */
    int target;

    AttackEstimator(Situation situation) {
        this.situation = situation;
    }

    /** Sets the hero who attacks, and stores their bonuses against each enemy. */
    void setAttacker(int hero) {
        Position position = situation.position;
        Frame frame = position.probe(hero);
        for (long rest = situation.enemies; rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            hitBonuses[enemy] = Stat.ATTACK.of(position, frame, hero, enemy)
                    + situation.profiles.armorClass()
                    - position.figures.card(enemy).stats().armorClass();
            extraDamage[enemy] = Stat.DAMAGE.of(position, frame, hero, enemy);
        }
    }

    /** Sets the square that {@link #range} and {@link #inRange} measure from. */
    void standOn(int from) {
        square = from;
        for (long rest = situation.enemies; rest != 0; rest = Bits.rest(rest)) {
            ranges[Bits.first(rest)] = situation.range(Bits.first(rest), from);
        }
    }

    int range(int enemy) {
        return ranges[enemy];
    }

    /** Returns the enemies that a power could strike without a step. */
    long inRange(CardProfiles.PowerProfile power) {
        Position position = situation.position;
        boolean traced = position.settings.tracedSight() && power.targets() < 3;
        long found = 0;
        for (long rest = situation.enemies; rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            if (ranges[enemy] <= power.range()
                    && (!traced || ranges[enemy] == 0 || position.board.sees(square, position.figures.square(enemy)))) {
                found |= 1L << enemy;
            }
        }
        return found;
    }

    /** Returns the enemies at some range or nearer. */
    long within(int range) {
        long found = 0;
        for (long rest = situation.enemies; rest != 0; rest = Bits.rest(rest)) {
            found |= ranges[Bits.first(rest)] <= range ? Long.lowestOneBit(rest) : 0;
        }
        return found;
    }

    /** Estimates a power's effect on the best of some enemies, or the best few if it has several targets. */
    void estimate(CardProfiles.PowerProfile power, long enemies) {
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
            // An area power hits enemies on one tile only.
            left = power.targets() < 3
                    ? left
                    : situation.position.figures.on(left, situation.position.figures.tiles(best));
            target = i == 0 ? best : target;
            gain += most;
            kill += killChance(power, best);
            float dealt = meanDamage(power, best);
            damage += dealt;
            goalDamage += Bits.has(situation.goalEnemies, best) ? dealt : 0;
        }
    }

    /** Estimates a power's effect on one enemy. */
    void estimateOne(CardProfiles.PowerProfile power, int enemy) {
        target = enemy;
        gain = gain(power, enemy);
        kill = killChance(power, enemy);
        damage = meanDamage(power, enemy);
        goalDamage = Bits.has(situation.goalEnemies, enemy) ? damage : 0;
    }

    /** Adds the latest estimate to the current candidate's features. */
    void describe(Candidates candidates) {
        candidates.add(Feature.GAIN, gain);
        candidates.add(Feature.KILL, kill);
        candidates.add(Feature.DAMAGE, damage);
        candidates.add(Feature.GOAL_DAMAGE, goalDamage);
        if (target >= 0) {
            describeEnemy(candidates, target);
        }
    }

    void describeEnemy(Candidates candidates, int enemy) {
        Position position = situation.position;
        int active = position.turn.active();
        candidates.add(Feature.ENEMY_THREAT, situation.monster(enemy).threat);
        candidates.add(Feature.ENEMY_HP, Math.min(6, position.figures.hp(enemy)) / 2f);
        candidates.add(Feature.ENEMY_XP, position.figures.card(enemy).stats().xp() / 3f);
        candidates.add(Feature.ENEMY_ACTS_THIS_TURN, situation.actsFor(enemy, active));
        candidates.add(Feature.ENEMY_ACTS_NEXT_TURN, situation.actsFor(enemy, position.leftOf(active)));
        candidates.add(Feature.ENEMY_ACTIVATIONS, situation.activations(enemy) / 2f);
        candidates.add(Feature.ENEMY_IS_VILLAIN, Bits.has(position.figures.villains(), enemy));
        candidates.add(Feature.ENEMY_NEAR_VILLAGER, situation.rangeToNearest(enemy, position.figures.villagers()) <= 2);
        candidates.add(Feature.ENEMY_BESIDE, position.figures.gap(enemy, active) == 1);
    }

    private float gain(CardProfiles.PowerProfile power, int enemy) {
        float dealt = meanDamage(power, enemy);
        return (0.6f * killChance(power, enemy) + 0.5f * dealt)
                        * (1 + 0.3f * Math.min(3, situation.monster(enemy).threat))
                + (Bits.has(situation.goalEnemies, enemy)
                                ? Bits.has(situation.position.figures.objects(), enemy) ? 1.5f : 0.5f
                                : 0)
                        * dealt;
    }

    private float killChance(CardProfiles.PowerProfile power, int enemy) {
        int hp = situation.position.figures.hp(enemy);
        return hp == 0 ? 0 : chance(power, enemy, hp);
    }

    private float meanDamage(CardProfiles.PowerProfile power, int enemy) {
        float sum = 0;
        for (int amount = Math.min(
                        situation.position.figures.hp(enemy), power.atLeast().size());
                amount > 0;
                amount--) {
            sum += chance(power, enemy, amount);
        }
        return sum;
    }

    // A hit bonus changes only the damage that depends on the roll.
    private float chance(CardProfiles.PowerProfile power, int enemy, int amount) {
        int needed = Math.max(1, amount - extraDamage[enemy]);
        float usual = needed < power.atLeast().size() ? power.atLeast().get(needed) : 0;
        return usual == 0 || usual == 1
                ? usual
                : Math.max(PER_POINT, Math.min(1, usual + hitBonuses[enemy] * PER_POINT));
    }
}
