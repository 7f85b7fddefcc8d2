package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.game.Preview;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.Player;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Explains what a move would do, or why it is not allowed. It reads only the player's view. */
final class MoveExplainer {
    private final CompiledRules rules;

    MoveExplainer(CompiledRules rules) {
        this.rules = rules;
    }

    static String respell(String move) {
        int gap = move.indexOf(' ');
        return CardText.find(move.substring(gap + 1))
                .map(card -> move.substring(0, gap + 1).toLowerCase(Locale.ROOT) + card)
                .orElse(move);
    }

    Preview preview(ScoundrelView view, ScoundrelMove move) {
        int code = Cards.code(move);
        if (code == Cards.FLEE) {
            return new Preview("put the room under the deck", Map.of());
        }
        int weapon = view.weapon().map(Card::value).orElse(0);
        int before = Player.of(view.hp(), weapon, view.weaponLimit(), view.potionsLeft());
        int after = rules.play(before, code);
        int hpChange = Player.hp(after) - view.hp();
        Map<String, Integer> effects = new HashMap<>();
        effects.put("hp", hpChange);
        effects.put("weapon", Player.weapon(after) - weapon);
        effects.put("limit", Player.limit(after) - view.weaponLimit());
        effects.put("fatal", Player.isDead(after) ? 1 : 0);
        effects.values().removeIf(change -> change == 0);
        if (Cards.isWeapon(code)) {
            String replaced = view.weapon().map(old -> " in place of " + old).orElse("");
            return new Preview("hold a fresh weapon of " + Cards.value(code) + replaced, effects);
        }
        if (Cards.isPotion(code)) {
            String why = view.potionsLeft() == 0 ? "over the potion limit" : "HP is full";
            return new Preview(hpChange > 0 ? "heal " + hpChange : "heal nothing: " + why, effects);
        }
        String damage = hpChange == 0 ? "take no damage" : "take " + -hpChange + " damage";
        if (Player.isDead(after)) {
            return new Preview(damage + " and die", effects);
        }
        return new Preview(
                effects.containsKey("limit")
                        ? damage + "; weapon then " + BoardText.describeLimit(Player.limit(after))
                        : damage,
                effects);
    }

    Optional<String> whyIllegal(ScoundrelView view, String move) {
        if (move.equalsIgnoreCase("flee")) {
            return Optional.of(whyNotFlee(view));
        }
        int gap = move.indexOf(' ');
        return gap < 0
                ? Optional.empty()
                : CardText.find(move.substring(gap + 1)).flatMap(card -> whyNot(view, move.substring(0, gap), card));
    }

    private String whyNotFlee(ScoundrelView view) {
        if (rules.fleeAllowed == FleeAllowed.NEVER) {
            return "these rules do not allow fleeing";
        }
        if (view.deckSize() == 0) {
            return "you cannot flee once the deck is empty";
        }
        return view.room().size() < rules.roomSize
                ? "you cannot flee once a card of the room is played"
                : "you cannot flee two rooms in a row";
    }

    private static Optional<String> whyNot(ScoundrelView view, String verb, Card card) {
        if (!view.room().contains(card)) {
            return Optional.of(card + " is not in the room");
        }
        if (card.isMonster() && verb.equals("barehand")) {
            return Optional.of("the weapon must be used when it can be");
        }
        if (card.isMonster() && verb.equals("fight")) {
            return Optional.of(
                    view.weapon().isEmpty()
                            ? "you have no weapon"
                            : "your weapon " + BoardText.describeLimit(view.weaponLimit()));
        }
        return Optional.of(card + " is a " + BoardText.role(card));
    }
}
