package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.scoundrel.ScoundrelEvent;

/** Describes each event in a short sentence. */
final class EventText {
    private EventText() {}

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
