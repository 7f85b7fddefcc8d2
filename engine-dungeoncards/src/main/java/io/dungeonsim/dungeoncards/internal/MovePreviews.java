package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.game.Preview;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Previews a move by playing it on a dungeon rebuilt from the view. So a preview follows the real rules, and cannot
 * reveal a hidden card.
 */
final class MovePreviews {
    private MovePreviews() {}

    static Preview of(CompiledRules compiled, DungeonCardsView view, DungeonCardsMove move) {
        Card card = view.target(move).map(view.cards()::get).orElse(null);
        if (card == null) {
            return Preview.NONE;
        }
        Dungeon after = Snapshot.atFaceValue(view, compiled);
        after.play(Grid.code(move), null);
        boolean clash = !(move instanceof DungeonCardsMove.Swap);
        int mimicChance = clash && card.kind() == CardKind.GOLD ? mimicPercent(compiled.table) : 0;

        Map<String, Integer> effects = new HashMap<>();
        effects.put("hp", after.hp - view.hp());
        effects.put("armor", after.armor - view.armor());
        effects.put("attack", after.attack() - view.attack());
        effects.put("gold", after.gold - view.gold());
        effects.put("floor", after.floor - view.floor());
        effects.put("damage", after.damageTaken);
        effects.put("kills", after.kills);
        effects.put("fatal", after.hp == 0 ? 1 : 0);
        effects.put("mimic-chance", mimicChance);
        effects.values().removeIf(figure -> figure == 0);

        List<String> phrases = new ArrayList<>();
        phrases.add(clash ? action(compiled, view, card, after) : "swap with the " + card.id());
        if (mimicChance > 0) {
            phrases.add("unless it is a mimic (" + mimicChance + "%)");
        }
        if (after.damageTaken > 0) {
            phrases.add("take " + after.damageTaken + " damage" + (after.hp == 0 ? " and die" : ""));
        }
        return new Preview(String.join(", ", phrases), effects);
    }

    private static String action(CompiledRules compiled, DungeonCardsView view, Card card, Dungeon after) {
        int value = card.value();
        String heal = "heal " + Math.min(value, view.maxHp() - view.hp());
        return switch (card.kind()) {
            case MONSTER, SKELETON, MIMIC, DRAGON ->
                view.attack() >= value ? "slay the " + card.id() : "hit the " + card.id() + " for " + view.attack();
            case GHOST -> "pass through the " + card.id();
            case WEAPON ->
                "equip the " + card.id() + " (+" + value + ")"
                        + view.weapon()
                                .map(held -> " in place of the " + held.id() + " (+" + held.value() + ")")
                                .orElse("");
            case SHIELD -> compiled.shieldsAreArmor ? "gain " + value + " armor" : heal;
            case POTION -> heal;
            case GOLD -> "collect " + value + " gold";
            case FIREBALL -> "deal " + value + " to each monster beside it";
            case TELEPORT -> "teleport to any card";
            case POISON -> "poison the monsters for " + value + " a turn, " + EventText.turns(card.power());
            case CHEST -> "open the " + card.id() + " for a weapon, gold or a trap";
            case SPIKE_TRAP -> "spring the " + card.id();
            case CURSE -> "lose " + value + " attack for " + EventText.turns(card.power());
            case PIT -> view.hp() < value ? "fall into the " + card.id() + " and die" : "cross the " + card.id();
            case EXIT -> "go down to floor " + after.floor;
        };
    }

    /** Returns the percent chance that gold is a mimic. It is 0 or 100 only if that is exact. */
    private static int mimicPercent(CardTable table) {
        long mimics = IntStream.of(table.treasure)
                .filter(row -> table.kind(row) == CardKind.MIMIC)
                .count();
        if (mimics == 0 || mimics == table.treasure.length) {
            return mimics == 0 ? 0 : 100;
        }
        return (int) Math.max(1, Math.min(99, Math.round(100.0 * mimics / table.treasure.length)));
    }
}
