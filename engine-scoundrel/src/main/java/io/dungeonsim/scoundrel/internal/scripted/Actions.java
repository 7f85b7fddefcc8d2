package io.dungeonsim.scoundrel.internal.scripted;

import io.dungeonsim.effect.Frame;
import io.dungeonsim.effect.RunawayEffectException;
import io.dungeonsim.effect.Runner;
import io.dungeonsim.effect.Script;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.Suit;
import io.dungeonsim.scoundrel.Zone;
import org.jspecify.annotations.Nullable;

/** What the verbs and changeable numbers do to a position. Each reports its changes as events. */
final class Actions {
    private static final int NOWHERE = Frame.NOWHERE;
    private static final String BY_EFFECT = "effect";

    private final ScriptedState state;
    private final ScriptedRules rules;
    private final Table table;
    private final Runner<ScriptedState> runner;
    private final Turn turn;

    Actions(ScriptedState state) {
        this.state = state;
        rules = state.rules;
        table = state.table;
        runner = state.runner;
        turn = state.turn;
    }

    void heal(Frame frame, int amount) {
        changeHp(frame, state.hp + Math.max(0, amount));
    }

    void damage(Frame frame, int amount) {
        if (amount > 0) {
            changeHp(frame, state.hp - amount);
            afterEffectOnHp(frame, amount);
        }
    }

    void setHp(Frame frame, int hp) {
        changeHp(frame, hp);
        afterEffectOnHp(frame, 0);
    }

    private void changeHp(Frame frame, int hp) {
        state.hp = changed(frame, "hp", state.hp, Math.max(-Runner.MOST, Math.min(hp, state.maxHp)));
    }

    private void afterEffectOnHp(Frame frame, int damage) {
        if (state.hp <= 0 && !state.dying) {
            state.cause = BY_EFFECT;
        }
        // A house rule's damage comes from the rule, and not from the card that its moment is about.
        Script script = frame.script();
        boolean fromCard = frame.self() != NOWHERE && script != null && script.index() >= rules.houseRules;
        afterLosingHp(script, fromCard ? frame.self() : NOWHERE, damage);
    }

    /** Ends the game or fires triggers, as the player's HP calls for. Returns whether anything was queued. */
    boolean afterLosingHp(@Nullable Script source, int from, int damage) {
        if (state.dying) {
            return false;
        }
        if (state.hp > 0) {
            return damage > 0 && state.triggers.fire(Moment.HURT_HERO, from, damage);
        }
        if (!state.triggers.fire(Moment.WOULD_DIE, from, damage)) {
            lose(source, from);
            return false;
        }
        state.dying = true;
        runner.then(Turn.CHECK_DEATH, from, NOWHERE, damage);
        return true;
    }

    void checkDeath(Frame frame) {
        state.dying = false;
        if (state.hp <= 0) {
            lose(frame.script(), frame.self());
        } else if (frame.amount() > 0) {
            state.triggers.fire(Moment.HURT_HERO, frame.self(), frame.amount());
        }
    }

    void lose(Frame frame) {
        state.cause = BY_EFFECT;
        lose(frame.script(), NOWHERE);
    }

    private void lose(@Nullable Script source, int killer) {
        runner.stop();
        state.over = true;
        if (state.events != null) {
            state.events.accept(
                    killer == NOWHERE
                            ? new ScoundrelEvent.Lost(id(source), state.score())
                            : new ScoundrelEvent.Died(Codes.card(table.card(killer)), state.score()));
        }
        table.endPlay();
    }

    void setMaxHp(Frame frame, int maxHp) {
        state.maxHp = changed(frame, "max-hp", state.maxHp, Math.max(1, maxHp));
        changeHp(frame, state.hp);
    }

    void setLimit(Frame frame, int limit) {
        if (table.card(Table.WEAPON) != Codes.NONE) {
            state.limit = changed(frame, "limit", state.limit, clamp(limit, 0));
        }
    }

    void setPotionsLeft(Frame frame, int potions) {
        state.potionsLeft = changed(frame, "potions-left", state.potionsLeft, clamp(potions, 0));
    }

    void setCanFlee(Frame frame, int flag) {
        state.canFlee = changed(frame, "can-flee", state.canFlee ? 1 : 0, flag > 0 ? 1 : 0) == 1;
    }

    void setWeapon(Frame frame, int value) {
        if (table.card(Table.WEAPON) == Codes.NONE && value > 0) {
            int card = Codes.of(clamp(value, 1), Suit.DIAMONDS);
            turn.hold(card, rules.values[card]);
            reportNew(frame, card, Zone.OUTSIDE, Zone.WEAPON);
        }
        setValue(frame, Table.WEAPON, value);
    }

    /** Changes a card's value. The weapon held is discarded at 0, and any other weapon or monster keeps at least 1. */
    void setValue(Frame frame, int place, int value) {
        if (table.card(place) == Codes.NONE || isSlain(place)) {
            return;
        }
        int verb = rules.verbs[table.card(place)];
        if (place == Table.WEAPON && value <= 0) {
            discard(frame, place);
        } else {
            changeValue(frame, place, clamp(value, verb == Codes.BAREHAND || verb == Codes.EQUIP ? 1 : 0));
        }
    }

    /** Lowers a card's value. A monster in the room or the pack is slain at 0. */
    void damageCard(Frame frame, int place, int amount) {
        int before = table.value(place);
        boolean monster = rules.verbs[table.card(place)] == Codes.BAREHAND && place != Table.IN_PLAY;
        if (!monster || amount < before) {
            setValue(frame, place, before - Math.max(0, amount));
        } else if (before > 0) {
            changeValue(frame, place, 0);
            state.triggers.fire(Moment.MONSTER_SLAIN, place, before);
            runner.then(Turn.REMOVE_SLAIN, place, NOWHERE, 0);
        }
    }

    /** Returns whether a place holds a monster that an effect has slain, which stays until its triggers have run. */
    boolean isSlain(int place) {
        return table.value(place) == 0 && rules.verbs[table.card(place)] == Codes.BAREHAND;
    }

    void removeSlain(Frame frame) {
        if (frame.self() != NOWHERE) {
            turn.addDefeated(table.card(frame.self()), false);
            takeAway(frame, frame.self(), Zone.DEFEATED, NOWHERE);
        }
    }

    private void changeValue(Frame frame, int place, int value) {
        int before = table.value(place);
        table.put(place, table.card(place), value);
        if (state.events != null && value != before) {
            state.events.accept(new ScoundrelEvent.ValueChanged(
                    id(frame.script()),
                    Codes.card(table.card(place)),
                    Table.zone(place),
                    Table.index(place),
                    before,
                    value));
        }
    }

    boolean canBlock() {
        return state.attacking && turn.damageAhead() > 0;
    }

    void block(Frame frame, int amount) {
        int blocked = Math.max(0, Math.min(amount, turn.damageAhead()));
        state.blocked += blocked;
        if (state.events != null && blocked > 0) {
            state.events.accept(new ScoundrelEvent.Blocked(id(frame.script()), blocked));
        }
    }

    void discard(Frame frame, int place) {
        if (holdsCard(place)) {
            takeAway(frame, place, Zone.OUTSIDE, NOWHERE);
        }
    }

    void bury(Frame frame, int place) {
        if (holdsCard(place)) {
            requireSpaceInDeck(frame);
            state.dealer.putUnder(table.card(place));
            takeAway(frame, place, Zone.UNDER_DECK, NOWHERE);
        }
    }

    boolean canKeep(int place) {
        return holdsCard(place)
                && place < Table.PACK
                && table.packSize() < Table.PACK_PLACES
                && !(place == Table.IN_PLAY && state.fromPack);
    }

    void keep(Frame frame, int place) {
        if (canKeep(place)) {
            takeAway(frame, place, Zone.PACK, table.addToPack(table.card(place), table.value(place)));
        }
    }

    boolean roomHasSpace() {
        return table.roomSize() < Table.ROOM_PLACES;
    }

    void spawn(Frame frame, int card) {
        table.addToRoom(card, rules.values[card]);
        reportNew(frame, card, Zone.OUTSIDE, Zone.ROOM);
    }

    void shuffleIn(Frame frame, int card) {
        requireSpaceInDeck(frame);
        state.deck.shuffleIn(card);
        reportNew(frame, card, Zone.OUTSIDE, Zone.DECK);
    }

    void draw(Frame frame, int count) {
        for (int left = count; left > 0 && roomHasSpace() && state.deck.size() > 0; left--) {
            int card = state.deck.draw();
            int place = table.addToRoom(card, rules.values[card]);
            state.revealed++;
            reportNew(frame, card, Zone.DECK, Zone.ROOM);
            state.triggers.fire(Moment.CARD_DEALT, place, rules.values[card]);
        }
    }

    void reportTrigger(Frame frame) {
        if (state.events != null) {
            state.events.accept(new ScoundrelEvent.Triggered(id(frame.script())));
        }
    }

    /** Reports a number's change, if it is one, and returns the new value. */
    int changed(Frame frame, String number, int before, int after) {
        if (state.events != null && before != after) {
            state.events.accept(new ScoundrelEvent.NumberChanged(id(frame.script()), number, before, after));
        }
        return after;
    }

    void reportMove(@Nullable Script source, int card, int place, Zone to) {
        if (state.events != null) {
            state.events.accept(new ScoundrelEvent.CardMoved(
                    id(source), Codes.card(card), Table.zone(place), Table.index(place), to));
        }
    }

    private void reportNew(Frame frame, int card, Zone from, Zone to) {
        if (state.events != null) {
            state.events.accept(new ScoundrelEvent.CardMoved(id(frame.script()), Codes.card(card), from, 0, to));
        }
    }

    private boolean holdsCard(int place) {
        return place != NOWHERE && table.card(place) != Codes.NONE && !isSlain(place);
    }

    /** Empties a place, and tells the waiting effects where its card and those behind it now lie. */
    private void takeAway(Frame frame, int place, Zone to, int newPlace) {
        reportMove(frame.script(), table.card(place), place, to);
        runner.swapped(place, newPlace);
        for (int gap = place, last = table.remove(place); gap < last; gap++) {
            runner.swapped(gap + 1, gap);
        }
        if (place == Table.WEAPON) {
            state.limit = 0;
            state.killsFrom = state.defeatedCount;
        }
    }

    private void requireSpaceInDeck(Frame frame) {
        if (state.deck.size() >= DrawPile.MOST) {
            throw RunawayEffectException.unbounded(frame.script(), "deck", DrawPile.MOST);
        }
    }

    static int clamp(int value, int least) {
        return Math.max(least, Math.min(value, Card.HIGHEST_VALUE));
    }

    private static String id(@Nullable Script source) {
        return source == null ? "" : source.id();
    }
}
