package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.Zone;
import java.util.function.Function;

/** Describes each event in a short sentence that says who did what. */
final class EventText {
    private final Function<String, String> names;

    /** Takes what gives the name for people of a card or house rule, from its id. */
    EventText(Function<String, String> names) {
        this.names = names;
    }

    String describe(ScoundrelEvent event) {
        if (event instanceof ScoundrelEvent.RoomDealt room) {
            return "Room " + room.number() + ": " + CardText.join(room.dealt())
                    + room.carried().map(card -> " dealt beside " + card).orElse(" dealt") + ".";
        }
        if (event instanceof ScoundrelEvent.Fled fled) {
            return fled.cards().isEmpty()
                    ? "You flee an empty room."
                    : "You flee: " + CardText.join(fled.cards()) + " go under the deck.";
        }
        if (event instanceof ScoundrelEvent.Equipped equipped) {
            return "You equip " + name(equipped.weapon())
                    + equipped.discarded()
                            .map(old -> " in place of " + name(old))
                            .orElse("") + ".";
        }
        if (event instanceof ScoundrelEvent.Drank drank) {
            return "You drink " + name(drank.potion()) + " and heal " + drank.healed() + " (HP " + drank.hp() + ").";
        }
        if (event instanceof ScoundrelEvent.PotionWasted wasted) {
            return name(wasted.potion()) + " is over this room's potion limit and heals nothing.";
        }
        if (event instanceof ScoundrelEvent.Fought fought) {
            return "You fight " + name(fought.monster())
                    + fought.weapon().map(weapon -> " with " + name(weapon)).orElse(" bare-handed") + " and take "
                    + (fought.damage() == 0 ? "no" : Integer.toString(fought.damage())) + " damage (HP " + fought.hp()
                    + ").";
        }
        if (event instanceof ScoundrelEvent.Died died) {
            return name(died.killer()) + " kills you. Score " + died.score() + ".";
        }
        if (event instanceof ScoundrelEvent.Won won) {
            return "You clear the dungeon. Score " + won.score() + ".";
        }
        return describeWritten(event);
    }

    private String describeWritten(ScoundrelEvent event) {
        if (event instanceof ScoundrelEvent.Used used) {
            return "You use " + name(used.card()) + ".";
        }
        if (event instanceof ScoundrelEvent.Triggered triggered) {
            return subject(triggered.source()) + " is triggered.";
        }
        if (event instanceof ScoundrelEvent.Asked asked) {
            return subject(asked.question().id()) + " asks: " + asked.question().prompt();
        }
        if (event instanceof ScoundrelEvent.Answered answered) {
            String asker = names.apply(answered.source());
            return switch (answered.answer()) {
                case "accept" -> "You accept the offer of " + asker + ".";
                case "skip" -> "You decline the offer of " + asker + ".";
                default -> "You choose " + answered.answer() + " for " + asker + ".";
            };
        }
        if (event instanceof ScoundrelEvent.NumberChanged changed) {
            return subject(changed.source()) + " " + change(changed) + ".";
        }
        if (event instanceof ScoundrelEvent.Blocked blocked) {
            return subject(blocked.source()) + " blocks " + blocked.amount() + " damage.";
        }
        if (event instanceof ScoundrelEvent.ValueChanged changed) {
            String what = changed.source().equals(changed.card().toString()) ? "its value" : name(changed.card());
            return subject(changed.source()) + " " + fromTo(what, changed.before(), changed.after()) + ".";
        }
        if (event instanceof ScoundrelEvent.CardMoved moved) {
            return move(moved) + ".";
        }
        if (event instanceof ScoundrelEvent.DungeonStarted started) {
            return "You clear the dungeon, and enter dungeon " + started.number() + ".";
        }
        ScoundrelEvent.Lost lost = (ScoundrelEvent.Lost) event;
        return subject(lost.source()) + " ends your game. Score " + lost.score() + ".";
    }

    private static String change(ScoundrelEvent.NumberChanged changed) {
        int before = changed.before();
        int after = changed.after();
        return switch (changed.number()) {
            case "hp" ->
                (after > before ? "heals you for " : "hurts you for ") + Math.abs(after - before) + " (HP " + after
                        + ")";
            case "max-hp" -> fromTo("your maximum HP", before, after);
            case "limit" ->
                after == Card.HIGHEST_VALUE
                        ? "lets your weapon fight any monster"
                        : fromTo("your weapon's limit", before, after);
            case "can-flee" -> after > before ? "lets you flee" : "stops you fleeing";
            default -> fromTo(changed.number(), before, after);
        };
    }

    private static String fromTo(String what, int before, int after) {
        return (after > before ? "raises " : "lowers ") + what + " from " + before + " to " + after;
    }

    private String move(ScoundrelEvent.CardMoved moved) {
        String card = name(moved.card());
        String actor = subject(moved.source());
        return switch (moved.to()) {
            case IN_PLAY -> moved.from() == Zone.PACK ? "You take " + card + " from your pack" : "You face " + card;
            case DEFEATED -> moved.source().isEmpty() ? "You survive and defeat " + card : actor + " slays " + card;
            case OUTSIDE -> actor + (moved.from() == Zone.WEAPON ? " takes your weapon, " : " discards ") + card;
            case DECK -> actor + " shuffles " + card + " into the deck";
            case UNDER_DECK -> actor + " puts " + card + " under the deck";
            case ROOM -> actor + (moved.from() == Zone.DECK ? " deals " : " brings ") + card + " into the room";
            case WEAPON -> actor + " arms you with " + card;
            case PACK ->
                moved.source().equals(moved.card().toString())
                        ? "You keep " + card + " in your pack"
                        : actor + " puts " + card + " in your pack";
        };
    }

    private String subject(String source) {
        if (source.isEmpty()) {
            return "An effect";
        }
        return (CardText.find(source).isPresent() ? "" : "The rule ") + names.apply(source);
    }

    private String name(Card card) {
        return names.apply(card.toString());
    }
}
