package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.adventure.Goals;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.combat.Health;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Rolls;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.monsters.Activation;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;

/** The Hero Phase of {@code self}: poison, the surge, the actions, recovery, and the villagers' move. */
public enum HeroPhase implements Op {
    INSTANCE;

    /** The step at which the hero is offered actions. */
    public static final int OFFER = 3;

    private static final int RETURNED = 1;
    private static final int HURT = 2;
    private static final int ACT = 4;
    private static final int ENDING = 5;
    private static final int RECOVER = 6;
    private static final int VILLAGERS = 7;

    @Override
    public int run(Table table, Frame frame) {
        int hero = frame.self;
        return switch (frame.step) {
            case 0 -> {
                table.enter(Phase.HERO);
                Trigger.TURN_START.fire(table, frame, hero, -1);
                yield RETURNED;
            }
            case RETURNED -> {
                if (Bits.has(table.party.poisoned, hero)) {
                    Health.damage(table, frame, hero, table.settings.poisonDamage(), null);
                }
                Trigger.HERO_PHASE_START.fire(table, frame, hero, -1);
                yield HURT;
            }
            case HURT -> getUp(table, frame, hero);
            case OFFER -> offer(table, frame, hero);
            case ACT -> act(table, frame, hero);
            case ENDING -> shakeOff(table, frame, hero);
            case RECOVER -> recover(table, frame, hero);
            default -> moveVillagers(table, frame);
        };
    }

    private static int getUp(Table table, Frame frame, int hero) {
        if (table.figures.hp(hero) == 0) {
            if (table.party.surges == 0) {
                table.lose("no-surges");
                return DONE;
            }
            table.party.surges--;
            table.count(Tally.SURGES_USED, 1);
            table.journal.surge(hero);
            int hp = Stat.surgeValue(table, hero) + Stat.SURGE.of(table, frame, hero);
            Health.heal(table, frame, hero, Math.max(1, hp));
        }
        table.turn.adjacentAtStart = table.figures.beside(table.figures.monsters | table.figures.objects, hero);
        return OFFER;
    }

    private static int offer(Table table, Frame frame, int hero) {
        if (table.figures.stands(hero)) {
            Actions.offer(table, frame, hero);
        }
        table.choice.offer(Code.END);
        table.ask(frame, Question.ACTION, hero);
        return ACT;
    }

    private static int act(Table table, Frame frame, int hero) {
        if (frame.answer == Code.ESCAPE) {
            table.figures.lift(hero);
            table.party.escaped |= 1L << hero;
            table.journal.escaped(hero);
        } else if (frame.answer != Code.END) {
            Actions.take(table, frame, hero, frame.answer);
            return OFFER;
        }
        if (!Goals.check(table, frame)) {
            Trigger.HERO_PHASE_END.fire(table, frame, hero, -1);
        }
        return ENDING;
    }

    private static int shakeOff(Table table, Frame frame, int hero) {
        Health.set(table, hero, Condition.DAZED, false);
        if (Bits.has(table.party.poisoned & ~table.party.escaped, hero)) {
            int need = table.settings.poisonRecovery() - Stat.POISON_RECOVERY.of(table, frame, hero);
            Rolls.roll(table, frame, Rolls.Purpose.POISON, hero, need);
            return RECOVER;
        }
        return rollForVillagers(table, frame);
    }

    private static int recover(Table table, Frame frame, int hero) {
        if (Rolls.succeeded(frame)) {
            Health.set(table, hero, Condition.POISONED, false);
        }
        return rollForVillagers(table, frame);
    }

    private static int rollForVillagers(Table table, Frame frame) {
        if (table.figures.villagers == 0) {
            return DONE;
        }
        Rolls.roll(table, frame, Rolls.Purpose.VILLAGER, -1, 0);
        return VILLAGERS;
    }

    private static int moveVillagers(Table table, Frame frame) {
        long acting = 0;
        for (long rest = table.figures.villagers; rest != 0; rest = Bits.rest(rest)) {
            acting |= Bits.has(table.figures.card(Bits.first(rest)).actsOn, frame.die) ? Long.lowestOneBit(rest) : 0;
        }
        Activation.of(table, frame, acting);
        return DONE;
    }
}
