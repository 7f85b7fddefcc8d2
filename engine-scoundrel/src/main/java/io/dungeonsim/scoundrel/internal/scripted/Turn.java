package io.dungeonsim.scoundrel.internal.scripted;

import io.dungeonsim.effect.Frame;
import io.dungeonsim.effect.Runner;
import io.dungeonsim.effect.Script;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.Zone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The flow of play: a card's move, the triggers that it sets off, and the next deal. Any trigger may stop to ask a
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
    private final DrawPile deck;
    private final Runner<ScriptedState> runner;
    private final int[] group = new int[Table.ROOM_PLACES];

    Turn(ScriptedState state) {
        this.state = state;
        rules = state.rules;
        table = state.table;
        deck = state.deck;
        runner = state.runner;
    }

    /** Runs a step that was queued behind triggers. */
    void step(int step, Frame frame) {
        switch (step) {
            case FIGHT -> fight(frame.self());
            case SLAY -> slay(frame.self(), frame.amount() != 0);
            case END_PLAY -> endPlay(frame.self());
            case DISCARD_PLAYED -> discardPlayed();
            case PUT_ROOM_UNDER -> putRoomUnder();
            case SETTLE -> settle();
            case CHECK_DEATH -> state.actions.checkDeath(frame);
            case REMOVE_SLAIN -> state.actions.removeSlain(frame);
            default -> dealOrPause();
        }
    }

    void startDungeon() {
        if (fire(Moment.DUNGEON_STARTED, NOWHERE, state.dungeon)) {
            later(DEAL, NOWHERE);
        } else {
            dealOrPause();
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
        boolean interruptible = verb <= Codes.FIGHT && listens(Moment.ATTACKED);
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
        if (interruptible && fire(Moment.ATTACKED, Table.IN_PLAY, damageAhead())) {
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
        return Math.max(0, table.value(Table.IN_PLAY) - (usesWeapon() ? table.value(Table.WEAPON) : 0) - state.blocked);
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
            state.cause = causeOfFatalFight(armed, value);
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

    private String causeOfFatalFight(boolean armed, int value) {
        if (armed) {
            return "weapon-too-weak";
        }
        if (table.card(Table.WEAPON) == Codes.NONE) {
            return "no-weapon";
        }
        return value > state.limit ? "weapon-worn" : "weapon-unused";
    }

    private void slay(int self, boolean wasSaved) {
        if (wasSaved && self == Table.IN_PLAY) {
            addDefeated(table.card(self), usesWeapon());
            state.actions.reportMove(null, table.card(self), self, Zone.DEFEATED);
        }
        thenEndPlay(self != NOWHERE && fire(Moment.MONSTER_SLAIN, self, table.value(self)), self);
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
        thenEndPlay(fire(Moment.EQUIPPED, Table.WEAPON, value), Table.WEAPON);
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
        int healed = heals ? Math.min(value, state.maxHp - state.hp) : 0;
        state.hp += healed;
        state.potionsLeft -= heals ? 1 : 0;
        if (state.events != null) {
            state.events.accept(
                    heals
                            ? new ScoundrelEvent.Drank(Codes.card(card), healed, state.hp)
                            : new ScoundrelEvent.PotionWasted(Codes.card(card)));
        }
        thenEndPlay(
                fire(heals ? Moment.POTION_DRUNK : Moment.POTION_WASTED, Table.IN_PLAY, heals ? healed : value),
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
        if (fire(Moment.CARD_PLAYED, self, state.playedValue)) {
            later(DISCARD_PLAYED, NOWHERE);
        } else {
            discardPlayed();
        }
    }

    private void discardPlayed() {
        table.endPlay();
        settle();
    }

    void flee() {
        state.canFlee = false;
        state.move = Codes.FLEE;
        if (fireForRoom(Moment.FLED)) {
            later(PUT_ROOM_UNDER, NOWHERE);
        } else {
            putRoomUnder();
        }
    }

    private void putRoomUnder() {
        if (state.events != null) {
            state.events.accept(new ScoundrelEvent.Fled(roomFrom(0)));
        }
        int count = table.roomSize();
        for (int place = count - 1; place >= 0; place--) {
            group[place] = table.card(place);
            table.remove(place);
        }
        if (count > 0) {
            deck.putUnder(group, 0, count, state.flees);
        }
        state.flees++;
        state.fleesInARow++;
        settle();
    }

    /** Puts one card at the bottom of the deck. */
    void putUnder(int card) {
        group[0] = card;
        deck.putUnder(group, 0, 1, 0);
    }

    /** Deals or ends the dungeon, if the room calls for it. Nothing is waiting to run. */
    private void settle() {
        if (table.roomSize() > 1) {
            return;
        }
        if (deck.size() > 0) {
            dealOrPause();
        } else if (table.roomSize() == 0) {
            clearDungeon(false);
        }
    }

    /** Wins, or goes on to the next dungeon. Effects that are waiting are dropped. */
    void clearDungeon(boolean wholeRun) {
        runner.stop();
        state.attacking = false;
        state.dying = false;
        table.endPlay();
        if (wholeRun || state.dungeon == rules.dungeons) {
            state.over = true;
            state.cause = "";
            if (state.events != null) {
                state.events.accept(new ScoundrelEvent.Won(state.score()));
            }
            return;
        }
        while (table.roomSize() > 0) {
            table.remove(0);
        }
        state.dungeon++;
        state.fleesInARow = 0;
        deck.fill(state.dungeon);
        if (state.events != null) {
            state.events.accept(new ScoundrelEvent.DungeonStarted(state.dungeon));
        }
        startDungeon();
    }

    private void dealOrPause() {
        if (state.pauses) {
            state.paused = true;
        } else {
            deal();
        }
    }

    void deal() {
        int carried = table.roomSize();
        for (int left = Math.min(rules.switches.roomSize - carried, deck.size()); left > 0; left--) {
            int card = deck.draw();
            table.addToRoom(card, rules.values[card]);
        }
        FleeAllowed allowed = rules.switches.fleeAllowed;
        state.canFlee = allowed == FleeAllowed.ALWAYS || (allowed == FleeAllowed.NOT_TWICE && state.fleesInARow == 0);
        state.potionsLeft = rules.switches.potionsPerRoom;
        state.rooms++;
        if (state.events != null) {
            Optional<Card> first = carried == 0 ? Optional.empty() : Optional.of(Codes.card(table.card(0)));
            state.events.accept(new ScoundrelEvent.RoomDealt(state.rooms, first, roomFrom(carried)));
        }
        boolean queued = false;
        for (int place = carried; listens(Moment.CARD_DEALT) && place < table.roomSize(); place++) {
            queued |= fire(Moment.CARD_DEALT, place, table.value(place));
        }
        // Triggers may empty the room.
        if (fireForRoom(Moment.ROOM_DEALT) || queued) {
            later(SETTLE, NOWHERE);
        } else if (table.roomSize() == 0) {
            clearDungeon(false);
        }
    }

    private List<Card> roomFrom(int first) {
        List<Card> cards = new ArrayList<>();
        for (int place = first; place < table.roomSize(); place++) {
            cards.add(Codes.card(table.card(place)));
        }
        return cards;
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
            int first = ofFight && !(self == Table.IN_PLAY && usesWeapon()) ? Table.PACK : Table.WEAPON;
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

    private boolean fireForRoom(int moment) {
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

    private void later(int step, int self) {
        runner.then(step, self, NOWHERE, 0);
    }
}
