package io.dungeonsim.ashardalon.internal.compiler;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.adventure.Campaign;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Abilities;
import io.dungeonsim.ashardalon.internal.state.CompiledEffects;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Goal;
import io.dungeonsim.ashardalon.internal.state.Listener;
import io.dungeonsim.ashardalon.internal.state.Modifier;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import io.dungeonsim.effect.Grammar;
import io.dungeonsim.effect.Values;
import io.dungeonsim.input.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compiles what each card does: its action, effect, tactics, triggers, modifiers and goals. */
final class AbilityCompiler {
    private static final List<String> TRIGGER_KEYS = List.of("after");

    private final Map<Trigger, List<Listener>> listeners = new EnumMap<>(Trigger.class);
    private final Map<Stat, List<Modifier>> modifiers = new EnumMap<>(Stat.class);

    private final List<Abilities> compiled = new ArrayList<>();
    private final CardCatalog catalog;

    AbilityCompiler(CardCatalog catalog) {
        this.catalog = catalog;
    }

    /** Returns the effects of all the cards, which must have been compiled in the order of their indexes. */
    CompiledEffects finish() {
        return new CompiledEffects(
                compiled.toArray(new Abilities[0]),
                Arrays.stream(Trigger.values())
                        .map(trigger ->
                                listeners.getOrDefault(trigger, List.of()).toArray(new Listener[0]))
                        .toArray(Listener[][]::new),
                Arrays.stream(Stat.values())
                        .map(stat -> modifiers.getOrDefault(stat, List.of()).toArray(new Modifier[0]))
                        .toArray(Modifier[][]::new),
                List.copyOf(catalog.labels),
                Campaign.AFTER_DUNGEON);
    }

    Abilities compile(Card card, Node entry, Optional<Node> builtIn) {
        CardScope scope = new CardScope(
                catalog, card, entry, CardScope.Section.EFFECT, null, new Values(entry), new ArrayList<>());
        Effect effect = scope.effect(entry, "effect");
        Effect action = scope.effect(entry, "action");
        if (entry.find("use").isPresent()
                && (card.use().cost() == Card.Cost.NONE) != entry.get("action").isEmpty()) {
            throw entry.get("use")
                    .error("a card with an action needs a use of free, move or attack, and the other way round");
        }
        Selector users = written(entry, "by").map(scope::figures).orElse(null);
        Quantity requires = written(entry, "if").map(scope::quantity).orElse(null);
        CardScope inTactics = card.isMonster() ? scope.in(CardScope.Section.TACTICS) : scope;
        Effect tactics =
                written(entry, "tactics").map(inTactics.grammar()::firstMatch).orElse(Effect.NOTHING);
        items(entry, "triggers").forEach(trigger -> trigger(scope, trigger));
        items(entry, "modifiers").forEach(modifier -> modifier(scope.in(CardScope.Section.MODIFIER), modifier));
        List<Goal> goals = items(entry, "goals").stream()
                .map(goal -> GoalWords.compile(scope, goal))
                .collect(toUnmodifiableList());
        scope.values()
                .refuseUnused(builtIn.flatMap(original -> original.find("values"))
                        .map(Node::keys)
                        .orElse(List.of()));
        Abilities abilities =
                new Abilities(effect, action, users, requires, tactics, List.copyOf(scope.attacks()), goals);
        compiled.add(abilities);
        return abilities;
    }

    private static Optional<Node> written(Node entry, String key) {
        return entry.find(key).filter(node -> !node.isEmpty());
    }

    private static List<Node> items(Node entry, String key) {
        return written(entry, key).map(Node::items).orElse(List.of());
    }

    private void trigger(CardScope outer, Node node) {
        Trigger trigger = Grammar.moment(node, TRIGGER_KEYS).choice(Trigger.class);
        CardScope scope = outer.answering(trigger);
        Selector about = node.find("for").map(scope::figures).orElse(null);
        Grammar.Trigger<Effect, Quantity> shared = scope.grammar().trigger(node, TRIGGER_KEYS);
        Card.After after =
                node.find("after").map(fate -> fate.choice(Card.After.class)).orElse(Card.After.STAYS);
        Card card = scope.card();
        if (after == Card.After.DISCARD && (card.isFigure() || card.kind() == CardKind.ADVENTURE)) {
            throw node.get("after").error("this sort of card cannot be discarded");
        }

        for (int piece = card.first(); piece < card.first() + card.copies(); piece++) {
            listeners
                    .computeIfAbsent(trigger, none -> new ArrayList<>())
                    .add(new Listener(piece, about, shared.condition(), shared.optional(), after, shared.effect()));
        }
    }

    private void modifier(CardScope scope, Node node) {
        node.allowOnly(List.of("stat", "amount", "for", "against", "if", "item"));
        Card card = scope.card();
        Stat stat = node.get("stat").choice(Stat.class);
        int amount = scope.number(node, "amount", 1, -99, 99);
        boolean itemBonus = card.kind() == CardKind.TREASURE && amount > 0 && (stat == Stat.AC || stat == Stat.ATTACK);
        boolean personal =
                card.isFigure() || card.isPower() || card.kind() == CardKind.TREASURE || card.kind() == CardKind.CURSE;
        String usual = card.kind() == CardKind.TOKEN ? "bearer" : personal ? "self" : "party";
        Selector about = scope.figures(node.find("for").orElse(node.holding(card.isMonster() ? card.id() : usual)));
        Selector against = node.find("against").map(scope::figures).orElse(null);
        Quantity condition = node.find("if").map(scope::quantity).orElse(Quantity.ALWAYS);
        boolean item = node.find("item").map(Node::flag).orElse(itemBonus);
        // Each figure of a monster is changed by its own card alone, not by those of its kind.
        Selector own = card.isMonster() && !node.find("for").isPresent()
                ? about.and((position, frame, set) -> set & position.figures.ofPiece(frame.piece))
                : about;
        for (int piece = card.first(); piece < card.first() + card.copies(); piece++) {
            modifiers
                    .computeIfAbsent(stat, none -> new ArrayList<>())
                    .add(new Modifier(piece, amount, item, own, own.isSelf(), against, condition));
        }
    }
}
