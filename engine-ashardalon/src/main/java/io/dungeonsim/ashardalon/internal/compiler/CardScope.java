package io.dungeonsim.ashardalon.internal.compiler;

import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Place;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.CardAttack;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import io.dungeonsim.effect.Phrase;
import io.dungeonsim.effect.Values;
import io.dungeonsim.input.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The card and the part of it that is being compiled, with a method to read each kind of thing written there.
 *
 * @param entry the card's entry in the rules
 * @param trigger the trigger being answered, if any
 * @param values the numbers that its effects call {@code $NAME}
 * @param attacks the card's attacks that have been compiled
 */
record CardScope(
        CardCatalog catalog,
        Card card,
        Node entry,
        Section section,
        @Nullable Trigger trigger,
        Values values,
        List<CardAttack> attacks) {
    enum Section {
        EFFECT,
        /** A monster's tactics, in which {@code hero} means the standing heroes and the villagers. */
        TACTICS,
        /** What a hit or miss of a figure's attack also does. */
        RIDER,
        MODIFIER
    }

    CardScope in(Section newSection) {
        return new CardScope(catalog, card, entry, newSection, trigger, values, attacks);
    }

    CardScope answering(Trigger newTrigger) {
        return new CardScope(catalog, card, entry, Section.EFFECT, newTrigger, values, attacks);
    }

    CardGrammar grammar() {
        return new CardGrammar(this);
    }

    /** Returns whether a text is a tag or {@code $NAME}. Unlike an id, these may hold signs such as a slash. */
    boolean isTagOrValue(String text) {
        return text.startsWith("$")
                ? entry.find("values").map(Node::keys).orElse(List.of()).contains(text.substring(1))
                : catalog.tags.contains(text);
    }

    /** Reads a whole number, or {@code $NAME} for one of the card's values. */
    int number(String written, int min, int max) {
        return values.integer(written, min, max);
    }

    int number(Node node, int min, int max) {
        return values.integer(node, min, max);
    }

    int number(Node map, String key, int otherwise, int min, int max) {
        return map.find(key).map(node -> number(node, min, max)).orElse(otherwise);
    }

    Selector selector(Node node) {
        return Phrase.read(node, this::isTagOrValue, words -> new SelectorParser(this, words).read());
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
        return Phrase.read(node, this::isTagOrValue, words -> new SelectorParser(this, words).readPlace());
    }

    Quantity quantity(Node node) {
        return grammar().quantity(node);
    }

    Quantity quantity(Node map, String key, int otherwise) {
        return map.find(key).map(this::quantity).orElse((position, frame) -> otherwise);
    }

    Effect effect(Node node) {
        return grammar().effect(node);
    }

    Effect effect(Node map, String key) {
        return grammar().effect(map, key);
    }
}
