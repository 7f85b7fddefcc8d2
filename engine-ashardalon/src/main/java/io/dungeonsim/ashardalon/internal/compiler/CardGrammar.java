package io.dungeonsim.ashardalon.internal.compiler;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.internal.effects.ControlFlow;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import io.dungeonsim.effect.Grammar;
import io.dungeonsim.effect.Operator;
import io.dungeonsim.effect.Phrase;
import io.dungeonsim.input.Node;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Gives the shared grammar this game's words, and builds what it reads in the form that this game runs. */
final class CardGrammar extends Grammar<Effect, Quantity> {
    private final CardScope scope;
    private final Map<String, Function<Node, Effect>> verbs = new LinkedHashMap<>();

    private record Constant(int number) implements Quantity {
        @Override
        public int value(Position position, Frame frame) {
            return number;
        }
    }

    CardGrammar(CardScope scope) {
        super(scope.values());
        this.scope = scope;
    }

    // Most grammars read only a number, so the verbs are listed on first use.
    @Override
    protected Collection<String> verbs() {
        if (verbs.isEmpty()) {
            new RollVerbs(scope).addTo(verbs);
            new FigureVerbs(scope).addTo(verbs);
            new PieceVerbs(scope).addTo(verbs);
        }
        return verbs.keySet();
    }

    @Override
    protected Effect verb(String name, Node argument) {
        return Objects.requireNonNull(verbs.get(name)).apply(argument);
    }

    @Override
    protected Quantity term(Phrase phrase) {
        return NumberWords.read(scope, phrase);
    }

    @Override
    protected boolean isName(String word) {
        return scope.catalog().cards.containsKey(word);
    }

    @Override
    protected boolean isOneWord(String text) {
        return scope.isTagOrValue(text);
    }

    @Override
    protected Effect sequence(List<Effect> steps) {
        return ControlFlow.sequence(steps);
    }

    @Override
    protected Effect conditional(Quantity condition, Effect then, Effect otherwise) {
        return new ControlFlow.If(condition, then, otherwise);
    }

    @Override
    protected Effect repeat(Quantity times, Effect body) {
        return new ControlFlow.Repeat(times, body);
    }

    @Override
    protected Effect with(Node selector, Effect body) {
        return new ControlFlow.With(scope.selector(selector), body, true);
    }

    @Override
    protected Effect may(Effect body) {
        return new ControlFlow.May(body);
    }

    @Override
    protected Effect choose(Node written, List<String> names, List<Effect> branches) {
        return new ControlFlow.Choose(
                names.stream()
                        .map(name -> CardCatalog.intern(scope.catalog().labels, name))
                        .collect(toUnmodifiableList()),
                List.copyOf(branches));
    }

    @Override
    protected Effect chance(Quantity oneIn, Effect success, Effect failure) {
        return new ControlFlow.OneIn(oneIn, success, failure);
    }

    @Override
    protected Quantity constant(int value) {
        // As a condition, ALWAYS is skipped without a call.
        return value == 1 ? Quantity.ALWAYS : new Constant(value);
    }

    @Override
    protected Quantity combine(Quantity left, Operator operator, Quantity right) {
        if (right instanceof Constant constant) {
            int fixed = constant.number();
            return (position, frame) -> operator.apply(left.value(position, frame), fixed);
        }
        return (position, frame) -> operator.apply(left.value(position, frame), right.value(position, frame));
    }

    @Override
    protected Quantity not(Quantity condition) {
        return (position, frame) -> position.holds(condition, frame) ? 0 : 1;
    }

    @Override
    protected Quantity all(List<Quantity> conditions) {
        return decidedBy(false, conditions);
    }

    @Override
    protected Quantity any(List<Quantity> conditions) {
        return decidedBy(true, conditions);
    }

    /** Returns the result of the first condition that has this result, or else the opposite. */
    private static Quantity decidedBy(boolean result, List<Quantity> conditions) {
        Quantity[] parts = conditions.toArray(new Quantity[0]);
        int decided = result ? 1 : 0;
        return (position, frame) -> {
            for (Quantity part : parts) {
                if (position.holds(part, frame) == result) {
                    return decided;
                }
            }
            return 1 - decided;
        };
    }
}
