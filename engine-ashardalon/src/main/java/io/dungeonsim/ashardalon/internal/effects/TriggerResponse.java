package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import io.dungeonsim.ashardalon.internal.state.Roll;
import java.util.Arrays;

/** Changes the roll, attack, draw or activation whose trigger is being answered. */
public record TriggerResponse(Change change, Quantity amount) implements Effect {
    /** A change, and the triggers that it can answer. */
    public enum Change {
        REROLL(Trigger.DIE_ROLLED, Trigger.WOULD_MISS, Trigger.WOULD_HIT),
        MISS(Trigger.WOULD_HIT),
        DAMAGE(Trigger.WOULD_HIT, Trigger.WOULD_DAMAGE),
        /** The holder becomes the only target, and the roll is a 20. */
        SOLE_TARGET(Trigger.TARGETED),
        CANCEL(Trigger.ENCOUNTER_DRAWN, Trigger.MONSTER_DRAWN, Trigger.MONSTER_ACTIVATING, Trigger.TILE_LAID),
        /** Lowers the experience that cancels an encounter. */
        DISCOUNT(Trigger.ENCOUNTER_DRAWN),
        /** The holder counts as having drawn the card. */
        DRAWER(Trigger.ENCOUNTER_DRAWN, Trigger.WOULD_DRAW_MONSTER),
        LEFT_PLAYER(Trigger.ENCOUNTER_DRAWN, Trigger.WOULD_DRAW_MONSTER);

        // A bit for each trigger's ordinal.
        private final long triggers;

        Change(Trigger... answered) {
            triggers = Arrays.stream(answered)
                    .mapToLong(trigger -> 1L << trigger.ordinal())
                    .sum();
        }

        public boolean answers(Trigger trigger) {
            return Bits.has(triggers, trigger.ordinal());
        }
    }

    @Override
    public int run(Position position, Frame frame) {
        Frame pending = position.stack.frame(frame.originSlot);
        switch (change) {
            case REROLL -> Rolls.again(position, frame, pending, !answersTheDie(position, frame));
            case MISS, CANCEL -> pending.cancelled = true;
            case DAMAGE -> pending.damage += amount.value(position, frame);
            case DISCOUNT -> pending.cancelCost -= amount.value(position, frame);
            case SOLE_TARGET -> {
                pending.remaining = Bits.of(frame.self);
                pending.roll = new Roll(Roll.Purpose.ATTACK, pending.subject, 0, 0, Dice.FACES, true);
            }
            case DRAWER -> pending.subject = position.player(frame);
            case LEFT_PLAYER -> pending.subject = position.leftOf(pending.subject);
        }
        return DONE;
    }

    // During die-rolled the remaining cards are still to be asked, so the new face needs no second announcement.
    private static boolean answersTheDie(Position position, Frame frame) {
        Frame trigger = frame;
        while (!(trigger.effect instanceof Trigger)) {
            trigger = position.stack.frame(trigger.parentSlot);
        }
        return trigger.effect == Trigger.DIE_ROLLED;
    }

    @Override
    public boolean possible(Position position, Frame frame) {
        Frame pending = position.stack.frame(frame.originSlot);
        return switch (change) {
            case REROLL -> !pending.cancelled && !pending.roll.fixed();
            case SOLE_TARGET -> Bits.has(pending.remaining, frame.self) && Bits.rest(pending.remaining) != 0;
            case DRAWER -> pending.subject != frame.self;
            case LEFT_PLAYER -> position.seats() > 1;
            case DAMAGE -> !pending.cancelled || pending.damage > 0;
            case MISS, CANCEL, DISCOUNT -> !pending.cancelled;
        };
    }
}
