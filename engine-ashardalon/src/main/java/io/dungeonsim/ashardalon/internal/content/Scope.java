package io.dungeonsim.ashardalon.internal.content;

import io.dungeonsim.ashardalon.internal.effects.Flow;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Place;
import io.dungeonsim.ashardalon.internal.effects.Quantity;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where in a card an effect is written.
 *
 * @param entry the card's entry in the rules
 * @param trigger the trigger being answered, if any
 * @param used the names of the card's values that have been read
 */
record Scope(
        Catalog catalog,
        Card card,
        Node entry,
        Section section,
        @Nullable Trigger trigger,
        Set<String> used) {
    enum Section {
        EFFECT,
        /** A monster's tactics, in which {@code hero} means whoever it would go for. */
        TACTICS,
        /** What a hit or miss of a figure's attack also does. */
        RIDER,
        MODIFIER
    }

    Scope in(Section newSection) {
        return new Scope(catalog, card, entry, newSection, trigger, used);
    }

    Scope answering(Trigger newTrigger) {
        return new Scope(catalog, card, entry, Section.EFFECT, newTrigger, used);
    }

    /** Reads a whole number, or {@code $NAME} for one of the card's values. */
    int number(String written, int min, int max) {
        if (!written.strip().startsWith("$")) {
            return (int) Numbers.whole(written, min, max);
        }
        String name = Spelling.fold(written).substring(1);
        Node values = entry.find("values").orElse(Node.of(""));
        used.add(name);
        String value = values.find(name)
                .orElseThrow(() -> new BadInputException(Spelling.unknown("value", name, values.keys())))
                .text();
        try {
            return (int) Numbers.whole(value, min, max);
        } catch (BadInputException problem) {
            throw new BadInputException("$" + name + ": " + problem.getMessage(), problem);
        }
    }

    int number(Node node, int min, int max) {
        return node.as(written -> number(written, min, max));
    }

    int number(Node map, String key, int otherwise, int min, int max) {
        return map.find(key).map(node -> number(node, min, max)).orElse(otherwise);
    }

    Selector selector(Node node) {
        return node.as(phrase -> new Words(phrase).whole(words -> new Selectors(this, words).read()));
    }

    Selector figures(Node node) {
        Selector selector = selector(node);
        if (selector.isTiles()) {
            throw node.error("this must name figures, such as 'each hero within 1', not tiles");
        }
        return selector;
    }

    Selector tiles(Node node) {
        Selector selector = selector(node);
        if (!selector.isTiles()) {
            throw node.error("this must name tiles, such as 'nearest open tile', not figures");
        }
        return selector;
    }

    Place place(Node node) {
        return node.as(phrase -> new Words(phrase).whole(words -> new Selectors(this, words).readPlace()));
    }

    Quantity quantity(Node node) {
        return Quantities.of(this, node);
    }

    Quantity quantity(Node map, String key, int otherwise) {
        return map.find(key).map(this::quantity).orElse((table, frame) -> otherwise);
    }

    Op effect(Node node) {
        return node.isEmpty() ? Flow.NOTHING : new Effects(this).compile(node);
    }

    Op effect(Node map, String key) {
        return map.find(key).map(this::effect).orElse(Flow.NOTHING);
    }
}
