package io.dungeonsim.ashardalon.internal.content;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.combat.Attack;
import io.dungeonsim.ashardalon.internal.combat.Experience;
import io.dungeonsim.ashardalon.internal.combat.Health;
import io.dungeonsim.ashardalon.internal.combat.Strike;
import io.dungeonsim.ashardalon.internal.effects.CardOps;
import io.dungeonsim.ashardalon.internal.effects.Flow;
import io.dungeonsim.ashardalon.internal.effects.Moves;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Place;
import io.dungeonsim.ashardalon.internal.effects.Quantity;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.Walk;
import io.dungeonsim.ashardalon.internal.monsters.Control;
import io.dungeonsim.ashardalon.internal.monsters.Spawn;
import io.dungeonsim.ashardalon.internal.turn.Traps;
import io.dungeonsim.input.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles the verbs that act on figures. Where a verb needs only to know whom, a selector alone will do. */
final class FigureVerbs {
    private static final List<String> ATTACK_KEYS = List.of(
            "target", "using", "by", "engage", "targets", "rolls", "extra-bonus", "extra-damage", "on-hit", "on-miss");

    private final Scope scope;

    FigureVerbs(Scope scope) {
        this.scope = scope;
    }

    void addTo(Map<String, Function<Node, Op>> verbs) {
        verbs.put("attack", this::attack);
        add(verbs, "damage", node -> new Health.Damage(scope.quantity(node, "amount", 1), scope.card()), "amount");
        add(verbs, "heal", node -> new Health.Heal(scope.quantity(node, "amount", 1)), "amount");
        add(verbs, "daze", node -> new Health.Afflict(Condition.DAZED));
        add(verbs, "poison", node -> new Health.Afflict(Condition.POISONED));
        add(verbs, "cure", node -> new Health.Cure());
        add(
                verbs,
                "walk",
                node -> new Walk(node.find("squares").map(scope::quantity).orElse(null), false),
                "squares");
        add(verbs, "put", node -> new Moves.Put(scope.place(node.get("to"))), "to");
        add(verbs, "step", node -> new Moves.Step(scope.selector(node.get("toward")), tiles(node)), "toward", "tiles");
        add(verbs, "push", node -> new Moves.Push(tiles(node)), "tiles");
        add(verbs, "blow", node -> new Moves.Blow());
        add(verbs, "swap", node -> new Moves.Swap());
        add(verbs, "vanish", node -> Moves.VANISH);
        add(verbs, "replace", node -> Spawn.Replace.create());
        add(
                verbs,
                "lose-item",
                node -> new CardOps.Lose(node.find("or-token").map(Node::flag).orElse(false)),
                "or-token");
        add(verbs, "level-up", node -> Experience.LEVEL_UP);
        add(verbs, "grant", node -> new CardOps.Grant(scope.number(node, "bonus", 0, -99, 99)), "bonus");
        add(verbs, "pass-monster", node -> new Control.PassMonster());
        verbs.put("pass", node -> new Control.PassOne(scope.figures(node)));
        verbs.put("disable", node -> {
            node.choice(List.of("attacking-trap"));
            return Traps.DISABLE_ATTACKER;
        });
    }

    private void add(Map<String, Function<Node, Op>> verbs, String verb, Function<Node, Op> body, String... keys) {
        verbs.put(verb, written -> {
            Node node = withKey(written, "who")
                    .allowOnly(Stream.concat(Stream.of("who"), Stream.of(keys)).toList());
            return new Flow.With(scope.figures(node.find("who").orElse(node.holding("self"))), body.apply(node), false);
        });
    }

    /** Reads a single value as a map that has it under a key. */
    static Node withKey(Node node, String key) {
        return node.isValue() ? node.holding(Map.of(key, node)) : node;
    }

    private int tiles(Node node) {
        return scope.number(node, "tiles", 1, 0, Board.MAX_TILES);
    }

    private Op attack(Node written) {
        Node node = withKey(written, "target").allowOnly(ATTACK_KEYS);
        Selector targets = scope.figures(node.get("target"));
        Selector.Source by = attacker(node);
        Strike strike = strike(node);
        int picks = scope.number(node, "targets", 1, 1, 9);
        if (!node.find("engage").map(Node::flag).orElse(false)) {
            return new Attack(targets, by, picks, strike);
        }
        Selector target = scope.figures(node.holding("target"));
        Op approach = new Flow.With(
                scope.figures(node.holding("self")), new Moves.Put(new Place(Place.Landing.BESIDE, target)), false);
        Selector.Filter approachable =
                Adjectives.each((table, frame, one) -> Place.canGetBeside(table, frame.self, one));
        return new Flow.With(
                targets.and(approachable), Flow.sequence(List.of(approach, new Attack(target, by, 1, strike))), true);
    }

    private Selector.@Nullable Source attacker(Node node) {
        Card card = scope.card();
        boolean personal =
                card.isFigure() || card.isPower() || card.kind == CardKind.TREASURE || card.kind == CardKind.TOKEN;
        if (node.find("by").isEmpty() && !personal) {
            return null;
        }
        return scope.figures(node.find("by").orElse(node.holding("self")))::all;
    }

    private Strike strike(Node node) {
        Node source = scope.entry();
        String name = scope.card().id;
        Optional<Node> attacks = source.find("attacks");
        if (attacks.isPresent()) {
            List<String> names = attacks.get().keys();
            name = node.find("using").isEmpty() && names.size() == 1
                    ? names.get(0)
                    : node.get("using").choice(names);
            source = attacks.get().get(name);
        } else if (node.find("using").isPresent() || source.find("bonus").isEmpty()) {
            throw node.error(
                    source.find("bonus").isEmpty()
                            ? "this sort of card has no attack"
                            : "using is for figures; this card's attack is its own bonus, damage and miss");
        }
        Op.Numbers numbers = numbers(name, source, scope.number(node, "rolls", 1, 1, 9));
        Strike strike = new Strike(
                scope.card(),
                numbers,
                node.find("extra-bonus").map(scope::quantity).orElse(Quantity.ZERO),
                node.find("extra-damage").map(scope::quantity).orElse(Quantity.ZERO),
                rider(node, source, "on-hit"),
                rider(node, source, "on-miss"));
        scope.card().attacks =
                Stream.concat(scope.card().attacks.stream(), Stream.of(strike)).toList();
        return strike;
    }

    static Op.Numbers numbers(String name, Node source, int rolls) {
        return new Op.Numbers(
                name,
                source.get("bonus").integer(-99, 99),
                source.get("damage").integer(0, Schema.MOST),
                source.get("miss").integer(0, Schema.MOST),
                rolls);
    }

    private Op rider(Node node, Node source, String key) {
        List<Op> riders = new ArrayList<>();
        if (source.find(key).filter(rider -> !rider.isEmpty()).isPresent()) {
            if (scope.section() == Scope.Section.RIDER) {
                throw source.get(key).error("an attack that another sets off cannot have an " + key + " of its own");
            }
            riders.add(scope.in(Scope.Section.RIDER).effect(source.get(key)));
        }
        riders.add(scope.effect(node, key));
        return Flow.sequence(
                riders.stream().filter(rider -> !rider.equals(Flow.NOTHING)).toList());
    }
}
