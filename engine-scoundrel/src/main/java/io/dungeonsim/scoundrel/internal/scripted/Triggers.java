package io.dungeonsim.scoundrel.internal.scripted;

import io.dungeonsim.effect.Frame;
import io.dungeonsim.effect.Runner;
import io.dungeonsim.effect.Script;

/** Decides which cards and house rules hear a moment, and queues their triggers. */
final class Triggers {
    private static final int NOWHERE = Frame.NOWHERE;

    private final ScriptedState state;
    private final ScriptedRules rules;
    private final Table table;
    private final Runner<ScriptedState> runner;

    Triggers(ScriptedState state) {
        this.state = state;
        rules = state.rules;
        table = state.table;
        runner = state.runner;
    }

    boolean listens(int moment) {
        return (rules.moments >>> moment & 1) != 0;
    }

    /**
     * Queues the triggers on a moment: those of the card that it is about, of the weapon, of the pack, and of the house
     * rules. Returns false if it is sure that there are none.
     */
    boolean fire(int moment, int self, int amount) {
        return listens(moment) && queueTriggers(moment, self, amount);
    }

    private boolean queueTriggers(int moment, int self, int amount) {
        state.matching = self;
        if ((rules.cardMoments >>> moment & 1) != 0) {
            if (self != NOWHERE) {
                fireCard(moment, self, self, amount);
            }
            boolean ofFight = moment == Moment.ATTACKED || moment == Moment.MONSTER_SLAIN;
            int first = ofFight && !(self == Table.IN_PLAY && state.turn.usesWeapon()) ? Table.PACK : Table.WEAPON;
            for (int place = first; place < Table.PACK + table.packSize(); place++) {
                if (place != self) {
                    fireCard(moment, place, self, amount);
                }
            }
        }
        runner.fireHouseRules(moment, self, self, amount);
        state.matching = NOWHERE;
        return true;
    }

    /** As {@link #fire}, for a moment that is about every card in the room. House rules hear it once. */
    boolean fireForRoom(int moment) {
        if (!listens(moment)) {
            return false;
        }
        for (int place = 0; place < table.roomSize(); place++) {
            fireCard(moment, place, place, table.roomSize());
        }
        return queueTriggers(moment, NOWHERE, table.roomSize());
    }

    private void fireCard(int moment, int self, int target, int amount) {
        Script script = rules.scripts[table.card(self)];
        if (script != null) {
            runner.fire(moment, script, self, target, amount);
        }
    }
}
