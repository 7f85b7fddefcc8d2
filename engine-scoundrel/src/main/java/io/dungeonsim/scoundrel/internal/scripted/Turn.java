package io.dungeonsim.scoundrel.internal.scripted;

import io.dungeonsim.effect.Frame;
import io.dungeonsim.effect.Runner;
import io.dungeonsim.effect.Script;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.Zone;
import io.dungeonsim.scoundrel.internal.state.SharedRules;
import java.util.Arrays;
import java.util.Optional;

/**
 * Plays a card's move, and the triggers that it sets off. Any trigger may stop to ask a
 * question, so what follows one is queued as a step. Where no trigger listens, the step runs at once.
 */
final class Turn {
    static final int FIGHT = 0;
    static final int SLAY = 1;
    static final int END_PLAY = 2;
    static final int DISCARD_PLAYED = 3;
    static final int PUT_ROOM_UNDER = 4;
    static final int SETTLE = 5;
    static final int CHECK_DEATH = 6;
    static final int REMOVE_SLAIN = 7;
    static final int DEAL = 8;

    private static final int NOWHERE = Frame.NOWHERE;

    private final ScriptedState state;
    private final ScriptedRules rules;
    private final Table table;
    private final Runner<ScriptedState> runner;
    private final Triggers triggers;
    private final Dealer dealer;

    Turn(ScriptedState state) {
        this.state = state;
        rules = state.rules;
        table = state.table;
        runner = state.runner;
        triggers = state.triggers;
        dealer = state.dealer;
    }

    /** Runs a step that was queued behind triggers. */
    void step(int step, Frame frame) {
        switch (step) {
            case FIGHT -> fight(frame.self());
            case SLAY -> slay(frame.self(), frame.amount() != 0);
            case END_PLAY -> endPlay(frame.self());
            case DISCARD_PLAYED -> discardPlayed();
            case PUT_ROOM_UNDER -> dealer.putRoomUnder();
            case SETTLE -> dealer.settle();
            case CHECK_DEATH -> state.actions.checkDeath(frame);
            case REMOVE_SLAIN -> state.actions.removeSlain(frame);
            default -> dealer.dealOrPause();
        }
    }

    void play(int move) {
        int card = Codes.object(move);
        int verb = Codes.verb(move);
        int place = table.find(card);
        int value = table.value(place);
        table.remove(place);
        table.put(Table.IN_PLAY, card, value);
        state.move = move;
        state.playedValue = value;
        state.fromPack = place >= Table.PACK;
        state.played++;
        if (!state.fromPack) {
            state.canFlee = false;
            state.fleesInARow = 0;
        }
        boolean interruptible = verb <= Codes.FIGHT && triggers.listens(Moment.ATTACKED);
        if (state.events != null && (state.fromPack || interruptible)) {
            state.actions.reportMove(null, card, place, Zone.IN_PLAY);
        }
        switch (verb) {
            case Codes.EQUIP -> equip(card, value);
            case Codes.DRINK -> drink(card, value);
            case Codes.USE -> use(card);
            default -> attack(interruptible);
        }
    }

    private void attack(boolean interruptible) {
        state.blocked = 0;
        state.attacking = true;
        if (interruptible && triggers.fire(Moment.ATTACKED, Table.IN_PLAY, damageAhead())) {
            later(FIGHT, Table.IN_PLAY);
        } else {
            fight(Table.IN_PLAY);
        }
    }

    /** Returns whether the last card played is a monster that is fought with a weapon still held. */
    boolean usesWeapon() {
        return Codes.verb(state.move) == Codes.FIGHT && table.card(Table.WEAPON) != Codes.NONE;
    }

    /** Returns the damage that the fight now beginning would deal. */
    int damageAhead() {
        return SharedRules.damage(
                table.value(Table.IN_PLAY), (usesWeapon() ? table.value(Table.WEAPON) : 0) + state.blocked);
    }

    private void fight(int self) {
        state.attacking = false;
        if (self != Table.IN_PLAY) {
            // A trigger has taken the monster away.
            endPlay(self);
            return;
        }
        int value = table.value(self);
        int damage = damageAhead();
        boolean armed = usesWeapon();
        state.hp -= damage;
        int worn = rules.switches.limitAfterKill(value, state.limit);
        state.limit = armed ? worn : state.limit;
        boolean survived = state.hp > 0;
        if (survived) {
            addDefeated(table.card(self), armed);
        } else {
            state.cause = SharedRules.causeOfDeath(armed, table.card(Table.WEAPON) != Codes.NONE, value, state.limit);
        }
        if (state.events != null) {
            state.events.accept(new ScoundrelEvent.Fought(
                    Codes.card(table.card(self)), armed ? weapon() : Optional.empty(), damage, state.hp));
        }
        if (state.actions.afterLosingHp(null, self, damage)) {
            runner.then(SLAY, self, NOWHERE, survived ? 0 : 1);
        } else if (!state.over) {
            slay(self, false);
        }
    }

    private void slay(int self, boolean wasSaved) {
        if (wasSaved && self == Table.IN_PLAY) {
            addDefeated(table.card(self), usesWeapon());
            state.actions.reportMove(null, table.card(self), self, Zone.DEFEATED);
        }
        thenEndPlay(self != NOWHERE && triggers.fire(Moment.MONSTER_SLAIN, self, table.value(self)), self);
    }

    void addDefeated(int card, boolean byWeapon) {
        if (state.defeatedCount == state.defeated.length) {
            state.defeated = Arrays.copyOf(state.defeated, 2 * state.defeatedCount);
        }
        state.defeated[state.defeatedCount++] = card | (byWeapon ? ScriptedState.BY_WEAPON : 0);
    }

    private void equip(int card, int value) {
        if (state.events != null) {
            state.events.accept(new ScoundrelEvent.Equipped(Codes.card(card), weapon()));
        }
        table.endPlay();
        hold(card, value);
        thenEndPlay(triggers.fire(Moment.EQUIPPED, Table.WEAPON, value), Table.WEAPON);
    }

    /** Takes a fresh weapon. */
    void hold(int card, int value) {
        table.put(Table.WEAPON, card, value);
        state.limit = Card.HIGHEST_VALUE;
        state.killsFrom = state.defeatedCount;
    }

    private Optional<Card> weapon() {
        return table.card(Table.WEAPON) == Codes.NONE
                ? Optional.empty()
                : Optional.of(Codes.card(table.card(Table.WEAPON)));
    }

    private void drink(int card, int value) {
        boolean heals = state.potionsLeft > 0;
        int healed = heals ? SharedRules.healing(value, state.hp, state.maxHp) : 0;
        state.hp += healed;
        state.potionsLeft -= heals ? 1 : 0;
        if (state.events != null) {
            state.events.accept(
                    heals
                            ? new ScoundrelEvent.Drank(Codes.card(card), healed, state.hp)
                            : new ScoundrelEvent.PotionWasted(Codes.card(card)));
        }
        thenEndPlay(
                triggers.fire(
                        heals ? Moment.POTION_DRUNK : Moment.POTION_WASTED, Table.IN_PLAY, heals ? healed : value),
                Table.IN_PLAY);
    }

    private void use(int card) {
        if (state.events != null) {
            state.events.accept(new ScoundrelEvent.Used(Codes.card(card)));
        }
        Script script = rules.scripts[card];
        if (script != null) {
            runner.play(script, Table.IN_PLAY);
        }
        thenEndPlay(script != null, Table.IN_PLAY);
    }

    private void thenEndPlay(boolean queued, int self) {
        if (queued) {
            later(END_PLAY, self);
        } else {
            endPlay(self);
        }
    }

    private void endPlay(int self) {
        if (triggers.fire(Moment.CARD_PLAYED, self, state.playedValue)) {
            later(DISCARD_PLAYED, NOWHERE);
        } else {
            discardPlayed();
        }
    }

    private void discardPlayed() {
        table.endPlay();
        dealer.settle();
    }

    private void later(int step, int self) {
        runner.then(step, self, NOWHERE, 0);
    }
}
