package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.effect.Script;
import io.dungeonsim.effect.Usage;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace.Role;
import io.dungeonsim.scoundrel.internal.scripted.Codes;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Finds written cards, triggers and verbs that can never do anything. */
final class WrittenWarnings {
    private WrittenWarnings() {}

    static List<String> of(ScriptedRules rules, List<Card> deck) {
        List<String> warnings = new ArrayList<>(rules.program.warnings());
        Set<Card> made = rules.madeCards();
        for (Card card : rules.writtenCards()) {
            if (!deck.contains(card) && !made.contains(card)) {
                warnings.add(
                        "cards." + card + " has no effect, because the deck has no " + card + "; deck.add puts it in.");
            }
            Usage usage = Objects.requireNonNull(rules.script(Codes.of(card))).usage();
            checkBlock("cards." + card, usage, warnings);
            for (String moment : usage.moments()) {
                if (!hears(rules, rules.role(Codes.of(card)), moment)) {
                    warnings.add("The trigger of cards." + card + " on " + moment
                            + " never fires, because that moment is never about this card; a house rule hears it.");
                }
            }
        }
        for (Script rule : rules.program.houseRules()) {
            checkBlock(rule.id(), rule.usage(), warnings);
        }
        for (Card card : new LinkedHashSet<>(deck)) {
            if (card.isJoker() && !rules.writtenCards().contains(card)) {
                warnings.add("The deck's " + card + " does nothing, because cards." + card + " is not written.");
            }
        }
        return warnings;
    }

    private static void checkBlock(String key, Usage usage, List<String> warnings) {
        if (usage.verbs().contains("block") && !usage.moments().contains("attacked")) {
            warnings.add("The block of " + key + " has no effect, because it is not in a trigger on attacked.");
        }
    }

    private static boolean hears(ScriptedRules rules, Role role, String moment) {
        // The weapon held and the cards in the pack hear every moment.
        if (role == Role.WEAPON || rules.usage.verbs().contains("keep")) {
            return true;
        }
        return switch (moment) {
            case "dungeon-started", "equipped" -> false;
            case "attacked", "monster-slain" -> role == Role.MONSTER;
            case "potion-drunk", "potion-wasted" -> role == Role.POTION;
            default -> true;
        };
    }
}
