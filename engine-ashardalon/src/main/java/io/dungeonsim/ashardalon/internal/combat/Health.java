package io.dungeonsim.ashardalon.internal.combat;

import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Quantity;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;
import org.jspecify.annotations.Nullable;

/** Damage, healing and conditions. The effects here act on their frame's subject. */
public final class Health {
    private Health() {}

    /**
     * Takes hit points from a figure, and calls its defeat if that kills it.
     *
     * @param source null for poison
     */
    public static void damage(Table table, Frame frame, int figure, int amount, @Nullable Card source) {
        Figures figures = table.figures;
        int lost = Bits.has(figures.onMap, figure) ? Math.min(amount, figures.hp(figure)) : 0;
        if (lost <= 0) {
            return;
        }
        figures.setHp(figure, figures.hp(figure) - lost);
        table.journal.damaged(figure, lost, source);
        if (Figures.isHero(figure)) {
            table.count(Tally.DAMAGE_TAKEN, lost);
            table.count(tallyOf(source), lost);
            return;
        }
        table.count(Tally.DAMAGE_DEALT, Bits.has(figures.villagers, figure) ? 0 : lost);
        if (figures.hp(figure) == 0 && figures.card(figure).secondSide == null) {
            Defeat.begin(table, frame, figure);
        }
    }

    private static Tally tallyOf(@Nullable Card source) {
        if (source == null) {
            return Tally.DAMAGE_POISON;
        }
        return switch (source.kind) {
            case MONSTER -> Tally.DAMAGE_MONSTERS;
            case VILLAIN -> Tally.DAMAGE_VILLAINS;
            case EVENT, EVENT_ATTACK, CURSE, ENVIRONMENT -> Tally.DAMAGE_ENCOUNTERS;
            case TRAP, HAZARD, DOOR -> Tally.DAMAGE_TRAPS;
            default -> Tally.DAMAGE_OTHER;
        };
    }

    public static void heal(Table table, Frame frame, int figure, int amount) {
        int gained = Math.min(amount, table.maxHp(figure) - table.figures.hp(figure));
        if (gained > 0 && Bits.has(table.figures.living(), figure)) {
            table.figures.setHp(figure, table.figures.hp(figure) + gained);
            table.journal.healed(figure, gained);
            Trigger.HEALED.fire(table, frame, figure, -1);
        }
    }

    /** Gives or takes a hero's condition, and returns whether that changed anything. */
    public static boolean set(Table table, int hero, Condition condition, boolean present) {
        if (!Figures.isHero(hero) || Bits.has(table.party.with(condition), hero) == present) {
            return false;
        }
        if (condition == Condition.DAZED) {
            table.party.dazed ^= 1L << hero;
        } else {
            table.party.poisoned ^= 1L << hero;
        }
        table.journal.condition(hero, condition, present);
        return true;
    }

    public record Damage(Quantity amount, Card source) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            damage(table, frame, frame.subject, amount.value(table, frame), source);
            return DONE;
        }
    }

    public record Heal(Quantity amount) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            heal(table, frame, frame.subject, amount.value(table, frame));
            return DONE;
        }
    }

    public record Afflict(Condition condition) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (set(table, frame.subject, condition, true)) {
                Trigger.CONDITION_GAINED.fire(table, frame, frame.subject, -1);
            }
            return DONE;
        }
    }

    /** Rids the subject of one condition. */
    public record Cure() implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == 0) {
                for (Condition condition : Condition.values()) {
                    if (Bits.has(table.party.with(condition), frame.subject)) {
                        table.choice.offer(Code.CURE.of(condition.ordinal()));
                    }
                }
                table.ask(frame, Question.CURE, frame.subject);
                return 1;
            }
            if (frame.chosen() >= 0) {
                set(table, frame.subject, Condition.values()[frame.chosen()], false);
            }
            return DONE;
        }
    }
}
