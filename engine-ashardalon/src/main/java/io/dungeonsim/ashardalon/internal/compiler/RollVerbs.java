package io.dungeonsim.ashardalon.internal.compiler;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.effects.CardEffects;
import io.dungeonsim.ashardalon.internal.effects.ControlFlow;
import io.dungeonsim.ashardalon.internal.effects.Rolls;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.effects.TriggerResponse;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Compiles the verbs that roll the die, alter what is under way, or end the dungeon. */
final class RollVerbs {
    private final CardScope scope;

    RollVerbs(CardScope scope) {
        this.scope = scope;
    }

    void addTo(Map<String, Function<Node, Effect>> verbs) {
        verbs.put("table", this::table);
        verbs.put("roll", this::roll);
        verbs.put(
                "save",
                node -> new Rolls.Check(scope.number(node, 1, 99), CardEffects.OwnCard.DISCARD, Effect.NOTHING));
        verbs.put("alter", this::alter);
        verbs.put("end", RollVerbs::end);
    }

    private Effect table(Node rows) {
        Effect[] faces = new Effect[Dice.FACES];
        Arrays.fill(faces, Effect.NOTHING);
        long covered = 0;
        for (String range : rows.keys()) {
            long row = rows.get(range).holding(range).as(CardCatalog::faces);
            if ((row & covered) != 0) {
                throw rows.get(range).error("the face " + Bits.first(row & covered) + " is in two rows");
            }
            covered |= row;
            Effect effect = scope.effect(rows.get(range));
            for (long rest = row; rest != 0; rest = Bits.rest(rest)) {
                faces[Bits.first(rest) - 1] = effect;
            }
        }
        return new Rolls.Lookup(List.of(faces));
    }

    private Effect roll(Node node) {
        node.allowOnly(List.of("need", "success", "failure"));
        return new Rolls.Check(
                scope.number(node.get("need"), 1, 99), scope.effect(node, "success"), scope.effect(node, "failure"));
    }

    private Effect alter(Node node) {
        if (node.isMap() && node.allowOnly(List.of("damage", "discount")).keys().size() != 1) {
            throw node.error("give either damage or discount");
        }
        Node name = node.isMap() ? node.holding(node.keys().get(0)) : node;
        TriggerResponse.Change change = name.choice(TriggerResponse.Change.class);
        if (!node.isMap() && (change == TriggerResponse.Change.DAMAGE || change == TriggerResponse.Change.DISCOUNT)) {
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
        return new TriggerResponse(change, node.isMap() ? scope.quantity(node.get(name.word())) : Quantity.ZERO);
    }

    private static Effect end(Node node) {
        if (node.isMap()) {
            Node cause = node.allowOnly(List.of("lost")).get("lost");
            if (!cause.word().matches("[a-z0-9-]{1,64}")) {
                throw cause.error("a cause is up to 64 letters, digits and hyphens");
            }
            return new ControlFlow.End(cause.word());
        }
        return new ControlFlow.End(node.choice(List.of("won", "lost")).equals("won") ? null : "adventure");
    }
}
