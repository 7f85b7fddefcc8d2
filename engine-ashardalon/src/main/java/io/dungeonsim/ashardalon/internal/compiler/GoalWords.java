package io.dungeonsim.ashardalon.internal.compiler;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.content.Schema;
import io.dungeonsim.ashardalon.internal.goals.GoalKinds;
import io.dungeonsim.ashardalon.internal.state.Goal;
import io.dungeonsim.input.Node;
import java.util.List;

/** Compiles the goals of an adventure or a chamber card. */
final class GoalWords {
    private static final List<String> GOALS = List.of("kills", "defeat", "find", "carry", "gold", "escape", "when");

    private GoalWords() {}

    static Goal compile(CardScope scope, Node node) {
        CardCatalog catalog = scope.catalog();
        if (node.isValue()) {
            node.choice(scope.card().kind() == CardKind.ADVENTURE ? List.of("chamber") : List.of());
            return new GoalKinds.Chamber();
        }
        String kind = node.keys().stream()
                .filter(GOALS::contains)
                .findFirst()
                .orElseThrow(() -> node.allowOnly(GOALS).error("a goal is one of " + String.join(", ", GOALS)));
        node.allowOnly(
                switch (kind) {
                    case "carry" -> List.of(kind, "found-in");
                    case "escape" -> List.of(kind, "by", "carrying");
                    case "when" -> List.of(kind, "text");
                    default -> List.of(kind);
                });
        Node value = node.get(kind);
        return switch (kind) {
            case "kills" -> new GoalKinds.Kills(scope.number(value, 1, Schema.MOST));
            case "gold" -> new GoalKinds.Gold(scope.number(value, 1, 100_000));
            case "find" -> new GoalKinds.Find(catalog.card(value, CardKind.TILE));
            case "carry" ->
                new GoalKinds.Carry(
                        catalog.card(value, CardKind.TOKEN),
                        catalog.card(node.find("found-in").orElse(value), CardKind.TOKEN));
            case "when" -> new GoalKinds.When(node.get("text").text(), scope.quantity(value));
            case "escape" ->
                new GoalKinds.Escape(
                        value.choice(List.of("all", "one")).equals("all"),
                        node.get("by").items().stream()
                                .map(tile -> catalog.card(tile, "tile with stairs or a ladder", GoalWords::hasExit))
                                .collect(toUnmodifiableList()),
                        node.find("carrying")
                                .map(token -> catalog.card(token, CardKind.TOKEN))
                                .orElse(null));
            default -> defeat(catalog, value);
        };
    }

    private static boolean hasExit(Card card) {
        return card.tile().layouts().stream().anyMatch(layout -> layout.exit() != 0);
    }

    private static Goal defeat(CardCatalog catalog, Node whom) {
        if (whom.word().equals("chamber-monsters") || whom.word().equals("chamber-villain")) {
            return new GoalKinds.ClearChamber(whom.word().equals("chamber-villain"));
        }
        return new GoalKinds.DefeatFigure(catalog.card(
                whom, "villain or object", card -> card.kind() == CardKind.VILLAIN || card.kind() == CardKind.OBJECT));
    }
}
