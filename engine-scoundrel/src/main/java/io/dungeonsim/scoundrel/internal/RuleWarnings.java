package io.dungeonsim.scoundrel.internal;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.internal.Backports;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds keys that were changed but have no effect under the other rules. */
final class RuleWarnings {
    private RuleWarnings() {}

    /** Where effects can bring in cards, the deck does not tell which keys matter. */
    static List<String> of(ScoundrelRules rules, boolean deckIsFixed) {
        return changedKeys(rules.toRules()).stream()
                .filter(key -> deckIsFixed || key.startsWith("player."))
                .flatMap(key -> Backports.stream(
                        whyNoEffect(key, rules).map(why -> key + " has no effect, because " + why + ".")))
                .collect(toUnmodifiableList());
    }

    // Compares with the nearer preset, so that a key that only the preset changed gets no warning.
    private static Set<String> changedKeys(Rules rules) {
        Rules defaults = rules.schema().defaults(rules.revision());
        Map<String, String> fromDefaults = rules.changesFrom(defaults);
        Map<String, String> fromOfficial = rules.changesFrom(defaults.withPreset("official"));
        return (fromOfficial.size() < fromDefaults.size() ? fromOfficial : fromDefaults).keySet();
    }

    private static Optional<String> whyNoEffect(String key, ScoundrelRules rules) {
        List<Card> deck = rules.deck();
        Optional<String> oneRoom = when(deck.size() <= rules.roomSize(), "the whole deck fits in one room");
        return switch (key) {
            case "weapon.durability", "weapon.optional" ->
                Backports.firstPresent(
                        when(deck.stream().noneMatch(Card::isWeapon), "the deck has no weapon"),
                        () -> when(deck.stream().noneMatch(Card::isMonster), "the deck has no monster"));
            case "potions.per-room" -> when(deck.stream().noneMatch(Card::isPotion), "the deck has no potion");
            case "player.max-hp" -> when(rules.toRules().integer(key) < rules.hp(), "it is below player.hp");
            case "flee.allowed" -> oneRoom;
            case "flee.order" ->
                Backports.firstPresent(
                        when(rules.fleeAllowed() == FleeAllowed.NEVER, "flee.allowed is never"), () -> oneRoom);
            default -> Optional.empty();
        };
    }

    private static Optional<String> when(boolean holds, String reason) {
        return holds ? Optional.of(reason) : Optional.empty();
    }
}
