package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.input.Node;
import java.util.Optional;

/** The kinds of card that are written in the effect language, in {@code kinds.yaml}. */
final class Kinds {
    private static final Node ENTRIES = RuleKeys.resource("kinds.yaml");

    private Kinds() {}

    static Optional<Node> entry(CardKind kind) {
        return ENTRIES.find(kind.toString());
    }

    /** Says what a kind does, unless its numbers say it all. */
    static String text(CardKind kind) {
        return switch (kind) {
            case CHEST -> "It holds a weapon, gold or a spike trap, raised by its value.";
            case EXIT -> "It leads to the next floor.";
            default -> entry(kind).map(entry -> entry.get("text").text()).orElse("");
        };
    }

    /** Returns whether a card of this kind can be played only in a dungeon that runs effects. */
    static boolean needsEffects(CardKind kind) {
        return kind != CardKind.MONSTER && !Cards.isAmong(Cards.face(kind, 0, 0), Loot.SUPPLIES);
    }
}
