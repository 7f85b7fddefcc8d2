package io.dungeonsim.scoundrel.internal.state;

import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import java.util.Optional;
import java.util.function.Consumer;

/** Builds events from packed cards and players. */
final class EventFactory {
    private EventFactory() {}

    static ScoundrelEvent roomDealt(int number, int carried, long room) {
        return carried == Cards.NONE
                ? new ScoundrelEvent.RoomDealt(number, Optional.empty(), Room.cards(room))
                : new ScoundrelEvent.RoomDealt(number, Optional.of(Cards.card(carried)), Room.cards(room >>> 8));
    }

    static void cardPlayed(ScoundrelState state, int before, int move, Consumer<? super ScoundrelEvent> events) {
        Card card = Cards.card(Cards.of(move));
        int hp = Player.hp(state.player());
        if (card.isMonster()) {
            Optional<Card> weapon = move >= Cards.WITH_WEAPON ? Snapshot.weaponOf(before) : Optional.empty();
            events.accept(new ScoundrelEvent.Fought(card, weapon, Player.hp(before) - hp, hp));
        } else if (card.isWeapon()) {
            events.accept(new ScoundrelEvent.Equipped(card, Snapshot.weaponOf(before)));
        } else if (Player.potionsLeft(before) > 0) {
            events.accept(new ScoundrelEvent.Drank(card, hp - Player.hp(before), hp));
        } else {
            events.accept(new ScoundrelEvent.PotionWasted(card));
        }
        if (state.isOver()) {
            events.accept(
                    state.isWon()
                            ? new ScoundrelEvent.Won(state.score())
                            : new ScoundrelEvent.Died(card, state.score()));
        }
    }
}
