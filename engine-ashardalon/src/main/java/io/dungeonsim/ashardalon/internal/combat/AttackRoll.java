package io.dungeonsim.ashardalon.internal.combat;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Rolls;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.CardAttack;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import io.dungeonsim.ashardalon.internal.state.Roll;

/**
 * One attack roll and all that follows from it. In its frame, {@code other} attacks {@code target}. */
public record AttackRoll(
        Card card, CardAttack.Numbers numbers, Quantity extraBonus, Quantity extraDamage, Effect onHit, Effect onMiss)
        implements Effect, CardAttack {
    private static final int ROLLED = 1;
    private static final int REROLLED = 2;
    private static final int HIT_KNOWN = 3;
    private static final int DAMAGE_KNOWN = 4;

    public static boolean hits(Frame attackRoll) {
        return !attackRoll.cancelled && (attackRoll.roll.die() == Dice.FACES || attackRoll.roll.succeeded());
    }

    @Override
    public int run(Position position, Frame frame) {
        // Each stage goes straight on to the next unless a card may answer it.
        int step = frame.step;
        if (step == 0) {
            if (!Bits.has(position.figures.onMap(), frame.target)) {
                return DONE;
            }
            roll(position, frame);
            step = ROLLED;
        }
        if (step == ROLLED && !position.stack.hasCalled()) {
            if (!hits(frame)) {
                Trigger.WOULD_MISS.fire(position, frame, frame.target, frame.other);
            }
            step = REROLLED;
        }
        if (step == REROLLED && !position.stack.hasCalled()) {
            if (hits(frame)) {
                Trigger.WOULD_HIT.fire(position, frame, frame.target, frame.other);
            }
            step = HIT_KNOWN;
        }
        if (step == HIT_KNOWN && !position.stack.hasCalled()) {
            position.events.attacked(frame, card, numbers.name(), hits(frame));
            frame.damage = hits(frame) ? frame.damage + damage(position, frame) : numbers.miss();
            if (frame.damage > 0 && position.figures.hp(frame.target) > 0) {
                Trigger.WOULD_DAMAGE.fire(position, frame, frame.target, frame.other);
            }
            step = DAMAGE_KNOWN;
        }
        return position.stack.hasCalled() ? step : finish(position, frame);
    }

    private void roll(Position position, Frame frame) {
        frame.rollSlot = frame.slot;
        int armorClass = Stat.armorClass(position, frame, frame.target, frame.other);
        int bonus = bonus(position, frame, frame.other, frame.target);
        frame.roll =
                new Roll(Roll.Purpose.ATTACK, frame.other, armorClass, bonus, frame.roll.die(), frame.roll.fixed());
        if (!frame.roll.fixed()) {
            Rolls.roll(position, frame, frame.roll);
        }
    }

    @Override
    public int bonus(Position position, Frame frame, int attacker, int target) {
        return numbers.bonus()
                + frame.bonus
                + extraBonus.value(position, frame)
                + (attacker < 0 ? 0 : Stat.ATTACK.of(position, frame, attacker, target));
    }

    @Override
    public int hitDamage(Position position, Frame frame, int attacker, int target) {
        return numbers.damage()
                + extraDamage.value(position, frame)
                + (attacker < 0 ? 0 : Stat.DAMAGE.of(position, frame, attacker, target));
    }

    private int damage(Position position, Frame frame) {
        int damage = hitDamage(position, frame, frame.other, frame.target);
        boolean critical = frame.roll.die() == Dice.FACES && Bits.has(position.party.veterans(), frame.other);
        return damage + (critical ? position.settings.criticalDamage() : 0);
    }

    private int finish(Position position, Frame frame) {
        Health.damage(position, frame, frame.target, frame.damage, card);
        position.callUnlessEmpty(hits(frame) ? onHit : onMiss, frame);
        if (!hits(frame)) {
            Trigger.MISSED.fire(position, frame, frame.target, frame.other);
        }
        if (frame.roll.die() == Dice.FACES && Figures.isHero(frame.other)) {
            position.call(Experience.OFFER_LEVEL, frame).subject = frame.other;
        }
        return DONE;
    }
}
