package io.dungeonsim.ashardalon.internal.compiler;

import io.dungeonsim.ashardalon.internal.effects.ControlFlow;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.input.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Compiles an effect: a list, which is a sequence, or a map with one verb. Beside the verb a map may have {@code if} and
 * {@code else}, {@code repeat} and {@code with}, which apply in that order.
 */
final class EffectGrammar {
    private static final int MOST_STEPS = 100;
    private static final List<String> WRAPPERS = List.of("if", "else", "repeat", "with");

    private final CardScope scope;
    private final Map<String, Function<Node, Effect>> verbs = new LinkedHashMap<>();

    EffectGrammar(CardScope scope) {
        this.scope = scope;
        verbs.put("do", this::compile);
        verbs.put("first", this::firstMatch);
        verbs.put("may", node -> new ControlFlow.May(compile(node)));
        verbs.put("choose", this::choose);

        verbs.put("chance", this::chance);

        new RollVerbs(scope).addTo(verbs);
        new FigureVerbs(scope).addTo(verbs);
        new PieceVerbs(scope).addTo(verbs);
    }

    Effect compile(Node node) {
        if (node.isValue() && !node.isEmpty()) {
            throw node.error("an effect is a verb with a value, such as 'draw: encounter', or a list of them");
        }
        if (node.isEmpty() || node.isList()) {
            return ControlFlow.sequence(
                    node.isEmpty()
                            ? List.of()
                            : steps(node).stream().map(this::compile).toList());
        }
        if (node.find("else").isPresent() && node.find("if").isEmpty()) {
            throw node.get("else").error("an else needs an if beside it");
        }
        return guarded(node, node.find("else").map(this::compile).orElse(Effect.NOTHING));
    }

    private static List<Node> steps(Node list) {
        List<Node> items = list.items();
        if (items.size() > MOST_STEPS) {
            throw list.error("a list of effects is limited to " + MOST_STEPS);
        }
        return items;
    }

    private Effect guarded(Node node, Effect otherwise) {
        node.allowOnly(Stream.concat(verbs.keySet().stream(), WRAPPERS.stream()).toList());
        List<String> written = node.keys().stream().filter(verbs::containsKey).toList();
        if (written.size() != 1) {
            throw node.error(
                    written.isEmpty()
                            ? "a verb is missing, such as do or attack"
                            : "one effect has one verb; make a list of " + String.join(" and ", written));
        }
        Effect effect = Objects.requireNonNull(verbs.get(written.get(0))).apply(node.get(written.get(0)));
        if (node.find("with").isPresent()) {
            effect = new ControlFlow.With(scope.selector(node.get("with")), effect, true);
        }
        if (node.find("repeat").isPresent()) {
            effect = new ControlFlow.Repeat(scope.quantity(node.get("repeat")), effect);
        }
        return node.find("if").isPresent()
                ? new ControlFlow.If(scope.quantity(node.get("if")), effect, otherwise)
                : effect;
    }

    Effect firstMatch(Node branches) {
        List<Node> items = steps(branches);
        Effect chain = Effect.NOTHING;
        for (int i = items.size() - 1; i >= 0; i--) {
            Node branch = items.get(i);
            boolean tested = branch.isMap()
                    && branch.find("if").isPresent()
                    && branch.find("else").isEmpty();
            if (!tested && i < items.size() - 1) {
                throw branch.error("only the last branch may go without an if, or have an else");
            }
            chain = tested ? guarded(branch, chain) : compile(branch);
        }
        return chain;
    }

    private Effect choose(Node branches) {
        if (branches.keys().isEmpty()) {
            throw branches.error("a choice needs named branches");
        }
        return new ControlFlow.Choose(
                branches.keys().stream().map(label -> label(branches, label)).toList(),
                branches.keys().stream()
                        .map(label -> compile(branches.get(label)))
                        .toList());
    }

    private int label(Node branches, String label) {
        if (!label.matches("[\\p{L}\\p{N}-]{1,64}")) {
            throw branches.get(label).error("a branch's name is up to 64 letters, digits and hyphens");
        }
        return CardCatalog.intern(scope.catalog().labels, label);
    }

    private Effect chance(Node node) {
        node.allowOnly(List.of("one-in", "success", "failure"));
        return new ControlFlow.OneIn(
                scope.quantity(node.get("one-in")), scope.effect(node, "success"), scope.effect(node, "failure"));
    }
}
