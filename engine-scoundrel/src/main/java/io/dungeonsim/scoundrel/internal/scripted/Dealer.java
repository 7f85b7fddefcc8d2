package io.dungeonsim.scoundrel.internal.scripted;

import io.dungeonsim.effect.Frame;
import io.dungeonsim.effect.Runner;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Deals rooms, puts fled ones under the deck, and starts and ends dungeons. Its steps are queued as {@link Turn}'s are. */
final class Dealer {
    private static final int NOWHERE = Frame.NOWHERE;

    private final ScriptedState state;
    private final ScriptedRules rules;
    private final Table table;
    private final DrawPile deck;
    private final Runner<ScriptedState> runner;
    private final Triggers triggers;
    private final int[] group = new int[Table.ROOM_PLACES];

    Dealer(ScriptedState state) {
        this.state = state;
        rules = state.rules;
        table = state.table;
        deck = state.deck;
        runner = state.runner;
        triggers = state.triggers;
    }

    void startDungeon() {
        if (triggers.fire(Moment.DUNGEON_STARTED, NOWHERE, state.dungeon)) {
            runner.then(Turn.DEAL, NOWHERE, NOWHERE, 0);
        } else {
            dealOrPause();
        }
    }

    void flee() {
        state.canFlee = false;
        state.move = Codes.FLEE;
        if (triggers.fireForRoom(Moment.FLED)) {
            runner.then(Turn.PUT_ROOM_UNDER, NOWHERE, NOWHERE, 0);
        } else {
            putRoomUnder();
        }
    }

    void putRoomUnder() {
        if (state.events != null) {
            state.events.accept(new ScoundrelEvent.Fled(roomFrom(0)));
        }
        int count = table.roomSize();
        for (int place = 0; place < count; place++) {
            group[place] = table.card(place);
        }
        table.clearRoom();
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
    void settle() {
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
        table.clearRoom();
        state.dungeon++;
        state.fleesInARow = 0;
        deck.fill(state.dungeon);
        if (state.events != null) {
            state.events.accept(new ScoundrelEvent.DungeonStarted(state.dungeon));
        }
        startDungeon();
    }

    void dealOrPause() {
        if (state.pauses) {
            state.paused = true;
        } else {
            deal();
        }
    }

    void deal() {
        int carried = table.roomSize();
        for (int left = rules.switches.cardsToDeal(carried, deck.size()); left > 0; left--) {
            int card = deck.draw();
            table.addToRoom(card, rules.values[card]);
        }
        state.canFlee = rules.switches.allowsFlee(state.fleesInARow > 0);
        state.potionsLeft = rules.switches.potionsPerRoom;
        state.rooms++;
        if (state.events != null) {
            Optional<Card> first = carried == 0 ? Optional.empty() : Optional.of(Codes.card(table.card(0)));
            state.events.accept(new ScoundrelEvent.RoomDealt(state.rooms, first, roomFrom(carried)));
        }
        boolean queued = false;
        for (int place = carried; triggers.listens(Moment.CARD_DEALT) && place < table.roomSize(); place++) {
            queued |= triggers.fire(Moment.CARD_DEALT, place, table.value(place));
        }
        // Triggers may empty the room.
        if (triggers.fireForRoom(Moment.ROOM_DEALT) || queued) {
            runner.then(Turn.SETTLE, NOWHERE, NOWHERE, 0);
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
}
