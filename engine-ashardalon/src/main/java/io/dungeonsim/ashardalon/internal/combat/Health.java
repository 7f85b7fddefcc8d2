package io.dungeonsim.ashardalon.internal.combat;

import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import org.jspecify.annotations.Nullable;

/** Damage, healing and conditions. The effects here act on their frame's subject. */
public final class Health {
    private Health() {}

    /**
     * Takes hit points from a figure, and calls its defeat if that kills it.
     *
     * @param source null for poison
     */
    public static void damage(Position position, Frame frame, int figure, int amount, @Nullable Card source) {
        Figures figures = position.figures;
        int lost = Bits.has(figures.onMap(), figure) ? Math.min(amount, figures.hp(figure)) : 0;
        if (lost <= 0) {
            return;
        }
        figures.setHp(figure, figures.hp(figure) - lost);
        position.events.damaged(figure, lost, source);
        if (Figures.isHero(figure)) {
            position.count(GameMetric.DAMAGE_TAKEN, lost);
            position.count(metricOf(source), lost);
            return;
        }
        position.count(GameMetric.DAMAGE_DEALT, Bits.has(figures.villagers(), figure) ? 0 : lost);
        if (figures.hp(figure) == 0 && !figures.card(figure).hasSecondSide()) {
            Defeat.begin(position, frame, figure);
        }
    }

    private static GameMetric metricOf(@Nullable Card source) {
        if (source == null) {
            return GameMetric.DAMAGE_POISON;
        }
        return switch (source.kind()) {
            case MONSTER -> GameMetric.DAMAGE_MONSTERS;
            case VILLAIN -> GameMetric.DAMAGE_VILLAINS;
            case EVENT, EVENT_ATTACK, CURSE, ENVIRONMENT -> GameMetric.DAMAGE_ENCOUNTERS;
            case TRAP, HAZARD, DOOR -> GameMetric.DAMAGE_TRAPS;
            default -> GameMetric.DAMAGE_OTHER;
        };
    }

    public static void heal(Position position, Frame frame, int figure, int amount) {
        int gained = Math.min(amount, position.maxHp(figure) - position.figures.hp(figure));
        if (gained > 0 && Bits.has(position.figures.living(), figure)) {
            position.figures.setHp(figure, position.figures.hp(figure) + gained);
            position.events.healed(figure, gained);
            Trigger.HEALED.fire(position, frame, figure, -1);
        }
    }

    public record Damage(Quantity amount, Card source) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            damage(position, frame, frame.subject, amount.value(position, frame), source);
            return DONE;
        }
    }

    public record Heal(Quantity amount) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            heal(position, frame, frame.subject, amount.value(position, frame));
            return DONE;
        }
    }

    public record Afflict(Condition condition) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (position.party.setCondition(frame.subject, condition, true)) {
                Trigger.CONDITION_GAINED.fire(position, frame, frame.subject, -1);
            }
            return DONE;
        }
    }

    /** Rids the subject of one condition. */
    public record Cure() implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == 0) {
                for (Condition condition : Condition.values()) {
                    if (Bits.has(position.party.with(condition), frame.subject)) {
                        position.choice.offer(MoveCode.CURE.of(condition.ordinal()));
                    }
                }
                position.ask(frame, Question.CURE, frame.subject);
                return 1;
            }
            if (frame.chosen() >= 0) {
                position.party.setCondition(frame.subject, Condition.values()[frame.chosen()], false);
            }
            return DONE;
        }
    }
}
