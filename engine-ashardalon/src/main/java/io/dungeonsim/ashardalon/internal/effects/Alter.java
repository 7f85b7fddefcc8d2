package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.combat.Strike;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import java.util.Arrays;

/** Changes the roll, attack, draw or activation whose trigger is being answered. */
public record Alter(Change change, Quantity amount) implements Op {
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
    public int run(Table table, Frame frame) {
        Frame pending = table.agenda.frame(frame.origin);
        switch (change) {
            case REROLL -> Rolls.again(table, frame, pending, !answersTheDie(table, frame));
            case MISS, CANCEL -> pending.cancelled = true;
            case DAMAGE -> pending.amount += amount.value(table, frame);
            case DISCOUNT -> pending.amount -= amount.value(table, frame);
            case SOLE_TARGET -> {
                pending.remaining = Bits.of(frame.self);
                pending.die = Dice.FACES;
            }
            case DRAWER -> pending.subject = table.player(frame);
            case LEFT_PLAYER -> pending.subject = table.leftOf(pending.subject);
        }
        return DONE;
    }

    // The other cards that answer a die are about to be asked anyway.
    private static boolean answersTheDie(Table table, Frame frame) {
        Frame trigger = frame;
        while (!(trigger.op instanceof Trigger)) {
            trigger = table.agenda.frame(trigger.parent);
        }
        return trigger.op == Trigger.DIE_ROLLED;
    }

    @Override
    public boolean possible(Table table, Frame frame) {
        Frame pending = table.agenda.frame(frame.origin);
        return switch (change) {
            case REROLL -> !pending.cancelled && !Strike.isFixed(pending);
            case SOLE_TARGET -> Bits.has(pending.remaining, frame.self) && Bits.rest(pending.remaining) != 0;
            case DRAWER -> pending.subject != frame.self;
            case LEFT_PLAYER -> table.seats() > 1;
            case DAMAGE -> !pending.cancelled || pending.amount > 0;
            case MISS, CANCEL, DISCOUNT -> !pending.cancelled;
        };
    }
}
