package io.dungeonsim.ashardalon.internal.content;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.effects.Alter;
import io.dungeonsim.ashardalon.internal.effects.CardOps;
import io.dungeonsim.ashardalon.internal.effects.Flow;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Quantity;
import io.dungeonsim.ashardalon.internal.effects.Rolls;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compiles an effect: a list, which is a sequence, or a map with one verb. Beside the verb a map may have {@code if} and
 * {@code else}, {@code repeat} and {@code with}, which apply in that order.
 */
final class Effects {
    private static final int MOST_STEPS = 100;
    private static final List<String> WRAPPERS = List.of("if", "else", "repeat", "with");

    private final Scope scope;
    private final Map<String, Function<Node, Op>> verbs = new LinkedHashMap<>();

    Effects(Scope scope) {
        this.scope = scope;
        verbs.put("do", this::compile);
        verbs.put("first", this::firstMatch);
        verbs.put("may", node -> new Flow.May(compile(node)));
        verbs.put("choose", this::choose);
        verbs.put("table", this::table);
        verbs.put("roll", this::roll);
        verbs.put("save", node -> new Rolls.Check(scope.number(node, 1, 99), CardOps.Fate.DISCARD, Flow.NOTHING));
        verbs.put("chance", this::chance);
        verbs.put("alter", this::alter);
        verbs.put("end", Effects::end);
        new FigureVerbs(scope).addTo(verbs);
        new TableVerbs(scope).addTo(verbs);
    }

    Op compile(Node node) {
        if (node.isValue() && !node.isEmpty()) {
            throw node.error("an effect is a verb with a value, such as 'draw: encounter', or a list of them");
        }
        if (node.isEmpty() || node.isList()) {
            return Flow.sequence(
                    node.isEmpty()
                            ? List.of()
                            : steps(node).stream().map(this::compile).toList());
        }
        if (node.find("else").isPresent() && node.find("if").isEmpty()) {
            throw node.get("else").error("an else needs an if beside it");
        }
        return guarded(node, node.find("else").map(this::compile).orElse(Flow.NOTHING));
    }

    private static List<Node> steps(Node list) {
        List<Node> items = list.items();
        if (items.size() > MOST_STEPS) {
            throw list.error("a list of effects is limited to " + MOST_STEPS);
        }
        return items;
    }

    private Op guarded(Node node, Op otherwise) {
        node.allowOnly(Stream.concat(verbs.keySet().stream(), WRAPPERS.stream()).toList());
        List<String> written = node.keys().stream().filter(verbs::containsKey).toList();
        if (written.size() != 1) {
            throw node.error(
                    written.isEmpty()
                            ? "a verb is missing, such as do or attack"
                            : "one effect has one verb; make a list of " + String.join(" and ", written));
        }
        Op op = Objects.requireNonNull(verbs.get(written.get(0))).apply(node.get(written.get(0)));
        if (node.find("with").isPresent()) {
            op = new Flow.With(scope.selector(node.get("with")), op, true);
        }
        if (node.find("repeat").isPresent()) {
            op = new Flow.Repeat(scope.quantity(node.get("repeat")), op);
        }
        return node.find("if").isPresent() ? new Flow.If(scope.quantity(node.get("if")), op, otherwise) : op;
    }

    Op firstMatch(Node branches) {
        List<Node> items = steps(branches);
        Op chain = Flow.NOTHING;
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

    private Op choose(Node branches) {
        if (branches.keys().isEmpty()) {
            throw branches.error("a choice needs named branches");
        }
        return new Flow.Choose(
                branches.keys().stream().map(label -> label(branches, label)).toList(),
                branches.keys().stream()
                        .map(label -> compile(branches.get(label)))
                        .toList());
    }

    private int label(Node branches, String label) {
        if (!label.matches("[\\p{L}\\p{N}-]{1,64}")) {
            throw branches.get(label).error("a branch's name is up to 64 letters, digits and hyphens");
        }
        return Catalog.intern(scope.catalog().labels, label);
    }

    private Op table(Node rows) {
        Op[] faces = new Op[Dice.FACES];
        Arrays.fill(faces, Flow.NOTHING);
        long covered = 0;
        for (String range : rows.keys()) {
            long row = rows.get(range).holding(range).as(Catalog::faces);
            if ((row & covered) != 0) {
                throw rows.get(range).error("the face " + Bits.first(row & covered) + " is in two rows");
            }
            covered |= row;
            Op effect = compile(rows.get(range));
            for (long rest = row; rest != 0; rest = Bits.rest(rest)) {
                faces[Bits.first(rest) - 1] = effect;
            }
        }
        return new Rolls.Lookup(List.of(faces));
    }

    private Op roll(Node node) {
        node.allowOnly(List.of("need", "success", "failure"));
        return new Rolls.Check(
                scope.number(node.get("need"), 1, 99), scope.effect(node, "success"), scope.effect(node, "failure"));
    }

    private Op chance(Node node) {
        node.allowOnly(List.of("one-in", "success", "failure"));
        return new Rolls.Lot(
                scope.quantity(node.get("one-in")), scope.effect(node, "success"), scope.effect(node, "failure"));
    }

    private Op alter(Node node) {
        if (node.isMap() && node.allowOnly(List.of("damage", "discount")).keys().size() != 1) {
            throw node.error("give either damage or discount");
        }
        Node name = node.isMap() ? node.holding(node.keys().get(0)) : node;
        Alter.Change change = name.choice(Alter.Change.class);
        if (!node.isMap() && (change == Alter.Change.DAMAGE || change == Alter.Change.DISCOUNT)) {
            throw node.error("give an amount, as in {" + name.word() + ": 1}");
        }
        Trigger trigger = scope.trigger();
        if (trigger == null || !change.answers(trigger)) {
            throw node.error("this works only in a trigger on "
                    + Arrays.stream(Trigger.values())
                            .filter(change::answers)
                            .map(answered -> Spelling.fold(answered.name()))
                            .collect(Collectors.joining(" or ")));
        }
        return new Alter(change, node.isMap() ? scope.quantity(node.get(name.word())) : Quantity.ZERO);
    }

    private static Op end(Node node) {
        if (node.isMap()) {
            Node cause = node.allowOnly(List.of("lost")).get("lost");
            if (!cause.word().matches("[a-z0-9-]{1,64}")) {
                throw cause.error("a cause is up to 64 letters, digits and hyphens");
            }
            return new Flow.End(cause.word());
        }
        return new Flow.End(node.choice(List.of("won", "lost")).equals("won") ? null : "adventure");
    }
}
