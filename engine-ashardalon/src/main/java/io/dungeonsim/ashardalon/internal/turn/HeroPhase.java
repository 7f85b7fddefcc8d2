package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.combat.Health;
import io.dungeonsim.ashardalon.internal.effects.Rolls;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.monsters.Activation;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Roll;

/** The Hero Phase of {@code self}: poison, the surge, the actions, recovery, and the villagers' move. */
public enum HeroPhase implements Effect {
    INSTANCE;

    /** The step at which the hero is offered actions. */
    public static final int OFFER = 3;

    private static final int TURN_STARTED = 1;
    private static final int PHASE_STARTED = 2;
    private static final int ACT = 4;
    private static final int ENDING = 5;
    private static final int RECOVER = 6;
    private static final int VILLAGERS = 7;

    @Override
    public int run(Position position, Frame frame) {
        do {
            frame.step = step(position, frame);
        } while (position.goesOn(frame));
        return frame.step;
    }

    private static int step(Position position, Frame frame) {
        int hero = frame.self;
        return switch (frame.step) {
            case 0 -> {
                position.enter(Phase.HERO);
                Trigger.TURN_START.fire(position, frame, hero, -1);
                yield TURN_STARTED;
            }
            case TURN_STARTED -> {
                if (Bits.has(position.party.poisoned(), hero)) {
                    Health.damage(position, frame, hero, position.settings.poisonDamage(), null);
                }
                Trigger.HERO_PHASE_START.fire(position, frame, hero, -1);
                yield PHASE_STARTED;
            }
            case PHASE_STARTED -> spendSurgeIfDown(position, frame, hero);
            case OFFER -> offer(position, frame, hero);
            case ACT -> act(position, frame, hero);
            case ENDING -> endConditions(position, frame, hero);
            case RECOVER -> recover(position, frame, hero);
            default -> moveVillagers(position, frame);
        };
    }

    /** Returns whether the hero of a frame has yet to end the phase. */
    static boolean isOpen(Frame frame) {
        return frame.step <= ACT;
    }

    private static int spendSurgeIfDown(Position position, Frame frame, int hero) {
        int healing = 0;
        if (position.figures.hp(hero) == 0) {
            if (position.party.surges() == 0) {
                position.lose("no-surges");
                return DONE;
            }
            position.party.spendSurge(hero);
            healing = Math.max(1, Stat.surgeValue(position, hero) + Stat.SURGE.of(position, frame, hero));
        }
        position.turn.noteAdjacentAtStart(
                position.figures.beside(position.figures.monsters() | position.figures.objects(), hero));
        // Healing fires a trigger, so it is the last change of the step.
        if (healing > 0) {
            Health.heal(position, frame, hero, healing);
        }
        return OFFER;
    }

    private static int offer(Position position, Frame frame, int hero) {
        if (position.figures.stands(hero)) {
            Actions.offer(position, frame, hero);
        }
        position.choice.offer(MoveCode.END);
        position.ask(frame, Question.ACTION, hero);
        return ACT;
    }

    private static int act(Position position, Frame frame, int hero) {
        if (frame.answer == MoveCode.ESCAPE) {
            position.party.escape(hero);
        } else if (frame.answer != MoveCode.END) {
            Actions.take(position, frame, hero, frame.answer);
            return OFFER;
        }
        if (!Goals.check(position, frame)) {
            Trigger.HERO_PHASE_END.fire(position, frame, hero, -1);
        }
        return ENDING;
    }

    private static int endConditions(Position position, Frame frame, int hero) {
        position.party.setCondition(hero, Condition.DAZED, false);
        if (Bits.has(position.party.poisoned() & ~position.party.escaped(), hero)) {
            int need = position.settings.poisonRecovery() - Stat.POISON_RECOVERY.of(position, frame, hero);
            Rolls.roll(position, frame, Roll.Purpose.POISON, hero, need);
            return RECOVER;
        }
        return rollForVillagers(position, frame);
    }

    private static int recover(Position position, Frame frame, int hero) {
        if (frame.roll.succeeded()) {
            position.party.setCondition(hero, Condition.POISONED, false);
        }
        return rollForVillagers(position, frame);
    }

    private static int rollForVillagers(Position position, Frame frame) {
        if (position.figures.villagers() == 0) {
            return DONE;
        }
        Rolls.roll(position, frame, Roll.Purpose.VILLAGER, -1, 0);
        return VILLAGERS;
    }

    private static int moveVillagers(Position position, Frame frame) {
        long acting = 0;
        for (long rest = position.figures.villagers(); rest != 0; rest = Bits.rest(rest)) {
            acting |= Bits.has(position.figures.card(Bits.first(rest)).stats().actsOn(), frame.roll.die())
                    ? Long.lowestOneBit(rest)
                    : 0;
        }
        Activation.of(position, frame, acting);
        return DONE;
    }
}
