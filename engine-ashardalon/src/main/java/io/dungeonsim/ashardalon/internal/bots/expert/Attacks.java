package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardProfiles;
import io.dungeonsim.ashardalon.internal.bots.candidates.Situation;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Figures;

/** Encodes the best attack that the active hero and the next one will be able to make. */
final class Attacks {
    /** When an attack would be made, and whether after a move. */
    enum Timing {
        NOW,
        NOW_AFTER_MOVE,
        NEXT_HERO,
        NEXT_HERO_AFTER_MOVE,
        NEXT_ROUND,
        NEXT_ROUND_AFTER_MOVE
    }

    private final Situation situation;
    private final Hands hands;
    private final Threats threats;

    // The latest estimate.
    private float kill;
    private float damage;

    Attacks(Situation situation, Hands hands, Threats threats) {
        this.situation = situation;
        this.hands = hands;
        this.threats = threats;
    }

    /** Adds the inputs of a hero's best attack, and returns whether there is one. */
    boolean encode(InputValues values, Timing timing, int hero, int speed, int moves) {
        Figures figures = situation.position.figures;
        Hands.Hand hand = hands.of(hero);
        float[] averted =
                timing == Timing.NOW || timing == Timing.NOW_AFTER_MOVE ? threats.harmNow : threats.harmNextTurn;
        float best = 0;
        float bestSpending = 0;
        float bestKill = 0;
        float bestDamage = 0;
        int target = -1;
        for (long rest = situation.enemies; rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            int range = threats.range(enemy, hero);
            if (range == CardProfiles.FAR) {
                continue;
            }
            // The steps to a square beside the enemy, as far as tiles and squares tell without a path.
            int steps = Math.max(threats.gap(enemy, hero) - 1, 4 * (range - 2));
            int walked = moves * speed;
            int after = steps <= walked ? 0 : Math.max(Math.min(range, 2), range - walked / 4);
            boolean charges = steps <= walked + speed;
            float weight = Bits.has(situation.goalEnemies, enemy) ? 1 : 0.5f;
            estimate(hand, hand.stored, enemy, after, charges, figures.hp(enemy));
            bestSpending = Math.max(bestSpending, kill * (1 + averted[enemy]) + weight * damage);
            estimate(hand, hand.atWill, enemy, after, charges, figures.hp(enemy));
            float gain = kill * (1 + averted[enemy]) + weight * damage;
            if (gain > best) {
                best = gain;
                bestKill = kill;
                bestDamage = damage;
                target = enemy;
            }
        }
        if (target >= 0) {
            values.add(InputValues.AttackInput.KILL, timing, bestKill);
            values.add(InputValues.AttackInput.DAMAGE, timing, bestDamage);
            values.add(InputValues.AttackInput.HARM_AVERTED, timing, bestKill * averted[target]);
            values.add(
                    InputValues.AttackInput.GOAL_DAMAGE,
                    timing,
                    Bits.has(situation.goalEnemies, target) ? bestDamage : 0);
        }
        values.add(InputValues.AttackInput.GAIN_BY_SPENDING, timing, Math.max(0, bestSpending - best) / 2);
        return target >= 0;
    }

    private void estimate(Hands.Hand hand, float[] chances, int enemy, int range, boolean charges, int hp) {
        boolean adjacent = range == 0 || (charges && chances[Hands.CHARGE * Hands.AMOUNTS] > 0);
        int bonus = adjacent ? hand.adjacentBonus : hand.rangedBonus;
        float shift = (bonus + situation.profiles.armorClass() - threats.armorClasses[enemy]) / (float) Dice.FACES;
        kill = 0;
        damage = 0;
        for (int amount = 0; amount < Math.min(hp, Hands.AMOUNTS); amount++) {
            int needed = Math.min(Hands.AMOUNTS - 1, Math.max(0, amount - (adjacent ? hand.damageBonus : 0)));
            float chance = chances[range * Hands.AMOUNTS + needed];
            float charging = charges ? chances[Hands.CHARGE * Hands.AMOUNTS + needed] : 0;
            chance = charging > chance ? charging : chance;
            // A bonus changes only the damage that depends on the roll.
            if (chance > 0 && chance < 1) {
                chance += shift;
                chance = chance < 0 ? 0 : chance > 1 ? 1 : chance;
            }
            damage += chance;
            kill = amount + 1 == hp ? chance : 0;
        }
    }
}
