package io.dungeonsim.ashardalon.internal.compiler;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.combat.Attack;
import io.dungeonsim.ashardalon.internal.combat.AttackRoll;
import io.dungeonsim.ashardalon.internal.combat.Experience;
import io.dungeonsim.ashardalon.internal.combat.Health;
import io.dungeonsim.ashardalon.internal.content.Schema;
import io.dungeonsim.ashardalon.internal.effects.CardEffects;
import io.dungeonsim.ashardalon.internal.effects.ControlFlow;
import io.dungeonsim.ashardalon.internal.effects.Landing;
import io.dungeonsim.ashardalon.internal.effects.Place;
import io.dungeonsim.ashardalon.internal.effects.Relocations;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.SquareSearch;
import io.dungeonsim.ashardalon.internal.effects.Walk;
import io.dungeonsim.ashardalon.internal.monsters.MonsterControl;
import io.dungeonsim.ashardalon.internal.monsters.Spawn;
import io.dungeonsim.ashardalon.internal.state.CardAttack;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import io.dungeonsim.ashardalon.internal.turn.Traps;
import io.dungeonsim.input.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles the verbs that act on figures. Each may be given a selector in place of a map. */
final class FigureVerbs {
    private static final List<String> ATTACK_KEYS = List.of(
            "target", "using", "by", "engage", "targets", "rolls", "extra-bonus", "extra-damage", "on-hit", "on-miss");

    private final CardScope scope;

    FigureVerbs(CardScope scope) {
        this.scope = scope;
    }

    void addTo(Map<String, Function<Node, Effect>> verbs) {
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
        add(verbs, "put", node -> new Relocations.Put(scope.place(node.get("to"))), "to");
        add(
                verbs,
                "step",
                node -> new Relocations.Step(scope.selector(node.get("toward")), tiles(node)),
                "toward",
                "tiles");
        add(verbs, "push", node -> new Relocations.Push(tiles(node)), "tiles");
        add(verbs, "blow", node -> new Relocations.Blow());
        add(verbs, "swap", node -> new Relocations.Swap());
        add(verbs, "vanish", node -> Relocations.VANISH);
        add(verbs, "replace", node -> Spawn.Replace.create());
        add(
                verbs,
                "lose-item",
                node -> new CardEffects.Lose(
                        node.find("or-token").map(Node::flag).orElse(false)),
                "or-token");
        add(verbs, "level-up", node -> Experience.LEVEL_UP);
        add(verbs, "grant", node -> new CardEffects.Grant(scope.number(node, "bonus", 0, -99, 99)), "bonus");
        add(verbs, "pass-monster", node -> new MonsterControl.PassMonster());
        verbs.put("pass", node -> new MonsterControl.PassOne(scope.figures(node)));
        verbs.put("disable", node -> {
            node.choice(List.of("attacking-trap"));
            return Traps.DISABLE_ATTACKER;
        });
    }

    private void add(
            Map<String, Function<Node, Effect>> verbs, String verb, Function<Node, Effect> body, String... keys) {
        verbs.put(verb, written -> {
            Node node = withKey(written, "who")
                    .allowOnly(Stream.concat(Stream.of("who"), Stream.of(keys)).collect(toUnmodifiableList()));
            return new ControlFlow.With(
                    scope.figures(node.find("who").orElse(node.holding("self"))), body.apply(node), false);
        });
    }

    /** Reads a single value as a map that has it under a key. */
    static Node withKey(Node node, String key) {
        return node.isValue() ? node.holding(Map.of(key, node)) : node;
    }

    private int tiles(Node node) {
        return scope.number(node, "tiles", 1, 0, Board.MAX_TILES);
    }

    private Effect attack(Node written) {
        Node node = withKey(written, "target").allowOnly(ATTACK_KEYS);
        Selector targets = scope.figures(node.get("target"));
        Selector by = attacker(node);
        AttackRoll attackRoll = attackRoll(node);
        int picks = scope.number(node, "targets", 1, 1, 9);
        if (!node.find("engage").map(Node::flag).orElse(false)) {
            return new Attack(targets, by, picks, attackRoll);
        }
        Selector target = scope.figures(node.holding("target"));
        Effect approach = new ControlFlow.With(
                scope.figures(node.holding("self")), new Relocations.Put(new Place(Landing.BESIDE, target)), false);
        Selector.Filter approachable =
                SelectorAdjectives.each((position, frame, one) -> SquareSearch.canGetBeside(position, frame.self, one));
        return new ControlFlow.With(
                targets.and(approachable),
                ControlFlow.sequence(List.of(approach, new Attack(target, by, 1, attackRoll))),
                true);
    }

    private @Nullable Selector attacker(Node node) {
        Card card = scope.card();
        boolean personal =
                card.isFigure() || card.isPower() || card.kind() == CardKind.TREASURE || card.kind() == CardKind.TOKEN;
        if (!node.find("by").isPresent() && !personal) {
            return null;
        }
        return scope.figures(node.find("by").orElse(node.holding("self")));
    }

    private AttackRoll attackRoll(Node node) {
        Node source = scope.entry();
        String name = scope.card().id();
        Optional<Node> attacks = source.find("attacks");
        if (attacks.isPresent()) {
            List<String> names = attacks.get().keys();
            name = !node.find("using").isPresent() && names.size() == 1
                    ? names.get(0)
                    : node.get("using").choice(names);
            source = attacks.get().get(name);
        } else if (node.find("using").isPresent() || !source.find("bonus").isPresent()) {
            throw node.error(
                    !source.find("bonus").isPresent()
                            ? "this sort of card has no attack"
                            : "using is for figures; this card's attack is its own bonus, damage and miss");
        }
        CardAttack.Numbers numbers = numbers(name, source, scope.number(node, "rolls", 1, 1, 9));
        AttackRoll attackRoll = new AttackRoll(
                scope.card(),
                numbers,
                node.find("extra-bonus").map(scope::quantity).orElse(Quantity.ZERO),
                node.find("extra-damage").map(scope::quantity).orElse(Quantity.ZERO),
                rider(node, source, "on-hit"),
                rider(node, source, "on-miss"));
        scope.attacks().add(attackRoll);
        return attackRoll;
    }

    static CardAttack.Numbers numbers(String name, Node source, int rolls) {
        return new CardAttack.Numbers(
                name,
                source.get("bonus").integer(-99, 99),
                source.get("damage").integer(0, Schema.MOST),
                source.get("miss").integer(0, Schema.MOST),
                rolls);
    }

    private Effect rider(Node node, Node source, String key) {
        List<Effect> riders = new ArrayList<>();
        if (source.find(key).filter(rider -> !rider.isEmpty()).isPresent()) {
            if (scope.section() == CardScope.Section.RIDER) {
                throw source.get(key).error("an attack that another sets off cannot have an " + key + " of its own");
            }
            riders.add(scope.in(CardScope.Section.RIDER).effect(source.get(key)));
        }
        riders.add(scope.effect(node, key));
        return ControlFlow.sequence(
                riders.stream().filter(rider -> !Effect.NOTHING.equals(rider)).collect(toUnmodifiableList()));
    }
}
