package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.game.Preview;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.Player;
import java.util.HashMap;
import java.util.Map;

/** Says what a move would do under rules that change no card. It reads only the player's view. */
final class PackedPreviews {
    private final CompiledRules rules;

    PackedPreviews(CompiledRules rules) {
        this.rules = rules;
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
                        ? damage + "; weapon then " + BoardText.describeLimit(Player.limit(after), view)
                        : damage,
                effects);
    }
}
