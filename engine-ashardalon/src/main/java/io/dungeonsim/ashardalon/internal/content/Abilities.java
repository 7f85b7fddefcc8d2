package io.dungeonsim.ashardalon.internal.content;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.adventure.Goal;
import io.dungeonsim.ashardalon.internal.effects.Flow;
import io.dungeonsim.ashardalon.internal.effects.Listener;
import io.dungeonsim.ashardalon.internal.effects.Modifier;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Quantity;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles what cards do, once all are known: actions, effects, tactics, triggers, modifiers, goals and text. */
final class Abilities {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$([a-z0-9]+(?:-[a-z0-9]+)*+)");
    private static final List<String> GOALS = List.of("kills", "defeat", "find", "carry", "gold", "escape", "when");

    private final Map<Trigger, List<Listener>> listeners = new EnumMap<>(Trigger.class);
    private final Map<Stat, List<Modifier>> modifiers = new EnumMap<>(Stat.class);

    private final Function<Card, Optional<Node>> builtIn;

    Abilities(Function<Card, Optional<Node>> builtIn) {
        this.builtIn = builtIn;
    }

    Listener[][] listeners() {
        return Arrays.stream(Trigger.values())
                .map(trigger -> listeners.getOrDefault(trigger, List.of()).toArray(Listener[]::new))
                .toArray(Listener[][]::new);
    }

    Modifier[][] modifiers() {
        return Arrays.stream(Stat.values())
                .map(stat -> modifiers.getOrDefault(stat, List.of()).toArray(Modifier[]::new))
                .toArray(Modifier[][]::new);
    }

    void compile(Catalog catalog, Card card, Node entry) {
        Scope scope = new Scope(catalog, card, entry, Scope.Section.EFFECT, null, new HashSet<>());
        card.effect = scope.effect(entry, "effect");
        card.action = scope.effect(entry, "action");
        if (entry.find("use").isPresent()
                && (card.cost == Card.Cost.NONE) != entry.get("action").isEmpty()) {
            throw entry.get("use")
                    .error("a card with an action needs a use of free, move or attack, and the other way round");
        }
        card.users = written(entry, "by").map(scope::figures).orElse(null);
        card.requires = written(entry, "if").map(scope::quantity).orElse(null);
        Scope tactics = card.isMonster() ? scope.in(Scope.Section.TACTICS) : scope;
        card.tactics = written(entry, "tactics")
                .map(node -> new Effects(tactics).firstMatch(node))
                .orElse(Flow.NOTHING);
        items(entry, "triggers").forEach(trigger -> trigger(scope, trigger));
        items(entry, "modifiers").forEach(modifier -> modifier(scope.in(Scope.Section.MODIFIER), modifier));
        card.goals =
                items(entry, "goals").stream().map(goal -> goal(scope, goal)).toList();
        // A misspelt --set would otherwise add a value and change nothing.
        Node values = entry.find("values").orElse(Node.of(""));
        for (String name : values.keys()) {
            if (!scope.used().contains(name) && !isBuiltIn(card, name)) {
                String hint = Spelling.nearest(name, new TreeSet<>(scope.used()))
                        .map(near -> "; did you mean '" + near + "'?")
                        .orElse("");
                throw values.get(name).error("no effect of this card uses $" + name + hint);
            }
        }
        card.text = text(entry, values);
    }

    private boolean isBuiltIn(Card card, String value) {
        return builtIn.apply(card)
                .flatMap(entry -> entry.get("values").find(value))
                .isPresent();
    }

    private static Optional<Node> written(Node entry, String key) {
        return entry.find(key).filter(node -> !node.isEmpty());
    }

    private static List<Node> items(Node entry, String key) {
        return written(entry, key).map(Node::items).orElse(List.of());
    }

    private static String text(Node entry, Node values) {
        Map<String, String> numbers = new HashMap<>();
        values.keys().forEach(name -> numbers.put(name, values.get(name).text()));
        entry.find("disable").ifPresent(roll -> numbers.put("disable", roll.text()));
        entry.find("bonus").ifPresent(bonus -> numbers.put("attack", describe(entry)));
        entry.find("attacks")
                .ifPresent(attacks -> attacks.keys().forEach(name -> numbers.put(name, describe(attacks.get(name)))));
        return PLACEHOLDER
                .matcher(entry.get("text").text())
                .replaceAll(found -> Matcher.quoteReplacement(numbers.getOrDefault(found.group(1), found.group())));
    }

    private static String describe(Node attack) {
        Op.Numbers numbers = FigureVerbs.numbers("", attack, 1);
        return (numbers.bonus() < 0 ? "" : "+")
                + numbers.bonus()
                + (numbers.damage() == 0 ? "" : " for " + numbers.damage() + " damage")
                + (numbers.miss() == 0 ? "" : " (" + numbers.miss() + " on a miss)");
    }

    private void trigger(Scope outer, Node node) {
        node.allowOnly(List.of("on", "for", "if", "optional", "after", "do"));
        Trigger trigger = node.get("on").choice(Trigger.class);
        Scope scope = outer.answering(trigger);
        Selector about = node.find("for").map(scope::figures).orElse(null);
        Quantity condition = node.find("if").map(scope::quantity).orElse(Quantity.ALWAYS);
        boolean optional = node.find("optional").map(Node::flag).orElse(false);
        Card.After after =
                node.find("after").map(fate -> fate.choice(Card.After.class)).orElse(Card.After.STAYS);
        Card card = scope.card();
        if (after == Card.After.DISCARD && (card.isFigure() || card.kind == CardKind.ADVENTURE)) {
            throw node.get("after").error("this sort of card cannot be discarded");
        }
        Op effect = scope.effect(node.get("do"));
        for (int piece = card.first; piece < card.first + card.copies; piece++) {
            listeners
                    .computeIfAbsent(trigger, none -> new ArrayList<>())
                    .add(new Listener(piece, about, condition, optional, after, effect));
        }
    }

    private void modifier(Scope scope, Node node) {
        node.allowOnly(List.of("stat", "amount", "for", "against", "if", "item"));
        Card card = scope.card();
        Stat stat = node.get("stat").choice(Stat.class);
        int amount = scope.number(node, "amount", 1, -99, 99);
        boolean itemBonus = card.kind == CardKind.TREASURE && amount > 0 && (stat == Stat.AC || stat == Stat.ATTACK);
        boolean personal =
                card.isFigure() || card.isPower() || card.kind == CardKind.TREASURE || card.kind == CardKind.CURSE;
        String usual = card.kind == CardKind.TOKEN ? "bearer" : personal ? "self" : "party";
        Selector about = scope.figures(node.find("for").orElse(node.holding(card.isMonster() ? card.id : usual)));
        Selector against = node.find("against").map(scope::figures).orElse(null);
        Quantity condition = node.find("if").map(scope::quantity).orElse(Quantity.ALWAYS);
        boolean item = node.find("item").map(Node::flag).orElse(itemBonus);
        // Each figure of a monster is changed by its own card alone, not by those of its kind.
        Selector own = card.isMonster() && node.find("for").isEmpty()
                ? about.and((table, frame, set) -> set & table.figures.ofPiece(frame.piece))
                : about;
        for (int piece = card.first; piece < card.first + card.copies; piece++) {
            modifiers
                    .computeIfAbsent(stat, none -> new ArrayList<>())
                    .add(new Modifier(piece, amount, item, own, against, condition));
        }
    }

    private static Goal goal(Scope scope, Node node) {
        Catalog catalog = scope.catalog();
        if (node.isValue()) {
            node.choice(scope.card().kind == CardKind.ADVENTURE ? List.of("chamber") : List.of());
            return new Goal.Chamber();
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
            case "kills" -> new Goal.Kills(scope.number(value, 1, Schema.MOST));
            case "gold" -> new Goal.Gold(scope.number(value, 1, 100_000));
            case "find" -> new Goal.Find(catalog.card(value, CardKind.TILE));
            case "carry" ->
                new Goal.Carry(
                        catalog.card(value, CardKind.TOKEN),
                        catalog.card(node.find("found-in").orElse(value), CardKind.TOKEN));
            case "when" -> new Goal.When(node.get("text").text(), scope.quantity(value));
            case "escape" ->
                new Goal.Escape(
                        value.choice(List.of("all", "one")).equals("all"),
                        node.get("by").items().stream()
                                .map(tile -> catalog.card(tile, "tile with stairs or a ladder", Abilities::hasExit))
                                .toList(),
                        node.find("carrying")
                                .map(token -> catalog.card(token, CardKind.TOKEN))
                                .orElse(null));
            default -> defeat(catalog, value);
        };
    }

    private static boolean hasExit(Card card) {
        return card.layouts.stream().anyMatch(layout -> layout.exit() != 0);
    }

    private static Goal defeat(Catalog catalog, Node whom) {
        if (whom.word().equals("chamber-monsters") || whom.word().equals("chamber-villain")) {
            return new Goal.Clear(whom.word().equals("chamber-villain"));
        }
        return new Goal.Slay(catalog.card(
                whom, "villain or object", card -> card.kind == CardKind.VILLAIN || card.kind == CardKind.OBJECT));
    }
}
