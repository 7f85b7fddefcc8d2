package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import java.util.Optional;
import java.util.function.Consumer;

/** Builds events for a listener, and tells them in words. */
final class Events {
    private Events() {}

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

    static Optional<Card> cardUsed(ScoundrelEvent event) {
        if (event instanceof ScoundrelEvent.Fought fought) {
            return Optional.of(fought.monster());
        }
        if (event instanceof ScoundrelEvent.Equipped equipped) {
            return Optional.of(equipped.weapon());
        }
        return event instanceof ScoundrelEvent.Drank drank ? Optional.of(drank.potion()) : Optional.empty();
    }

    static String describe(ScoundrelEvent event) {
        if (event instanceof ScoundrelEvent.RoomDealt room) {
            return "Room " + room.number() + ": " + CardText.join(room.dealt())
                    + room.carried().map(card -> " dealt beside " + card).orElse(" dealt") + ".";
        }
        if (event instanceof ScoundrelEvent.Fled fled) {
            return "You flee: " + CardText.join(fled.cards()) + " go under the deck.";
        }
        if (event instanceof ScoundrelEvent.Equipped equipped) {
            return "You equip " + equipped.weapon()
                    + equipped.discarded().map(old -> " in place of " + old).orElse("") + ".";
        }
        if (event instanceof ScoundrelEvent.Drank drank) {
            return "You drink " + drank.potion() + " and heal " + drank.healed() + " (HP " + drank.hp() + ").";
        }
        if (event instanceof ScoundrelEvent.PotionWasted wasted) {
            return wasted.potion() + " is over this room's potion limit and heals nothing.";
        }
        if (event instanceof ScoundrelEvent.Fought fought) {
            return "You fight " + fought.monster()
                    + fought.weapon().map(weapon -> " with " + weapon).orElse(" bare-handed") + " and take "
                    + (fought.damage() == 0 ? "no" : Integer.toString(fought.damage())) + " damage (HP " + fought.hp()
                    + ").";
        }
        if (event instanceof ScoundrelEvent.Died died) {
            return died.killer() + " kills you. Score " + died.score() + ".";
        }
        return "You clear the dungeon. Score " + ((ScoundrelEvent.Won) event).score() + ".";
    }
}
