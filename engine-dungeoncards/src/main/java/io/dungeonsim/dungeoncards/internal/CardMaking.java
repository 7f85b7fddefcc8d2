package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.effect.Arguments;
import io.dungeonsim.effect.Effect;
import io.dungeonsim.effect.Frame;
import io.dungeonsim.effect.Quantity;
import io.dungeonsim.input.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The verbs that make a card: {@code leave}, {@code spawn} and {@code gain}. */
final class CardMaking {
    static final List<String> VERBS = List.of("leave", "spawn", "gain");

    private static final String CARD = "card";
    private static final String VALUE = "value";
    private static final String BONUS = "bonus";
    private static final int SEEDS = Integer.MAX_VALUE;

    private final CardTable table;

    /** One of some cards, each as likely as the next, with a value that is given or drawn, and then raised. */
    private record Recipe(
            List<ScriptedCard> cards, @Nullable Quantity<Dungeon> value, Quantity<Dungeon> bonus, String text) {}

    CardMaking(CardTable table) {
        this.table = table;
    }

    Effect<Dungeon> leave(Arguments<Dungeon> arguments, Node node) {
        Recipe recipe = read(arguments, node, List.of(CARD, VALUE, BONUS));
        return arguments.action(
                "leave " + recipe.text + " behind",
                (dungeon, frame) -> isOpen(dungeon, frame.self()),
                (dungeon, frame) -> place(recipe, dungeon, frame, frame.self()));
    }

    Effect<Dungeon> spawn(Arguments<Dungeon> arguments, Node node) {
        Recipe recipe = read(arguments, node, List.of(CARD, VALUE, BONUS, "at"));
        if (!node.isMap()) {
            throw node.error("say where, as in {card: rat, at: random adjacent card}");
        }
        return Verbs.forEach(
                arguments, node.get("at"), at -> "put " + recipe.text + " in place of " + at, (dungeon, frame) -> {
                    if (isOpen(dungeon, frame.subject())) {
                        place(recipe, dungeon, frame, frame.subject());
                    }
                });
    }

    Effect<Dungeon> gain(Arguments<Dungeon> arguments, Node node) {
        Recipe recipe = read(arguments, node, List.of(CARD, VALUE, BONUS));
        for (ScriptedCard card : recipe.cards) {
            CardKind kind = table.kind(card.row());
            if (kind.isMonster() || kind == CardKind.EXIT || kind == CardKind.CHEST) {
                throw node.error("a monster, a chest or the exit cannot be gained; spawn it");
            }
        }
        return arguments.action("gain " + recipe.text, (dungeon, frame) -> {
            int card = make(recipe, dungeon, frame);
            if (dungeon.emit != null) {
                dungeon.emit.cardGained(Words.source(dungeon, frame), card);
            }
            dungeon.effects().queue(Turn.GAIN, card);
        });
    }

    private Recipe read(Arguments<Dungeon> arguments, Node node, List<String> keys) {
        Node options = node.isMap() ? node.allowOnly(keys) : node.holding(Map.of(CARD, node));
        Node written = options.get(CARD);
        List<ScriptedCard> cards = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (Node item : written.isList() ? written.items() : List.of(written)) {
            cards.add(item.as(text -> ScriptedCard.parseFace(text, table)));
            names.add(item.text());
        }
        if (cards.isEmpty()) {
            throw written.error("name a card, such as 'rat' or 'gold 5'");
        }
        arguments.usesChance();
        Quantity<Dungeon> value = options.find(VALUE).map(arguments::quantity).orElse(null);
        Quantity<Dungeon> bonus = arguments.quantity(options, BONUS, 0);
        String text = String.join(" or ", names)
                + (value == null ? "" : " (worth " + value + ")")
                + (!options.find(BONUS).isPresent() ? "" : " (raised by " + bonus + ")");
        return new Recipe(cards, value, bonus, text);
    }

    private void place(Recipe recipe, Dungeon dungeon, Frame frame, int cell) {
        EffectState effects = dungeon.effects();
        long card = make(recipe, dungeon, frame);
        if (effects.dealer.mayHide(card, dungeon.floor)) {
            effects.dealer.reseed(effects.runner.below(SEEDS));
            card = effects.dealer.withFreshSecret(card, cell, dungeon.floor);
        }
        Board.place(dungeon, cell, card, Words.source(dungeon, frame));
    }

    /** Returns a card's face. It draws on chance only where there is a choice. */
    private int make(Recipe recipe, Dungeon dungeon, Frame frame) {
        ScriptedCard card = recipe.cards.get(below(dungeon, recipe.cards.size()));
        int row = card.row();
        if (table.kind(row) == CardKind.EXIT) {
            return table.exit;
        }
        int value = recipe.value != null
                ? recipe.value.of(dungeon, frame)
                : card.value() != ScriptedCard.DRAWN
                        ? card.value()
                        : Cards.value(table.face(row, dungeon.floor, below(dungeon, table.span(row))));
        int least = table.kind(row).isMonster() ? 1 : 0;
        return table.faceWithValue(row, Math.max(least, Cards.clamp(value + recipe.bonus.of(dungeon, frame))));
    }

    private static int below(Dungeon dungeon, int bound) {
        return bound == 1 ? 0 : dungeon.effects().runner.below(bound);
    }

    private static boolean isOpen(Dungeon dungeon, int place) {
        return Places.isCell(place) && place != dungeon.hero;
    }
}
