package io.dungeonsim.ashardalon.internal.compiler;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Noun;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The words that name the figures or tiles of a selector, such as {@code hero}. */
final class SelectorNouns {
    private static final Map<String, Noun.Kind> WORDS = new LinkedHashMap<>();

    static {
        WORDS.put("self", Noun.Kind.SELF);
        WORDS.put("target", Noun.Kind.TARGET);
        WORDS.put("attacker", Noun.Kind.OTHER);
        WORDS.put("previous", Noun.Kind.OTHER);
        WORDS.put("active", Noun.Kind.ACTIVE);
        WORDS.put("hero", Noun.Kind.HEROES);
        WORDS.put("party", Noun.Kind.PARTY);
        WORDS.put("monster", Noun.Kind.MONSTERS);
        WORDS.put("villain", Noun.Kind.VILLAINS);
        WORDS.put("villager", Noun.Kind.VILLAGERS);
        WORDS.put("object", Noun.Kind.OBJECTS);
        WORDS.put("bearer", Noun.Kind.BEARERS);
        WORDS.put("enemy", Noun.Kind.ENEMIES);
        WORDS.put("tile", Noun.Kind.TILES);
        WORDS.put("there", Noun.Kind.THERE);
        WORDS.put("marker", Noun.Kind.MARKERS);
        WORDS.put("chamber", Noun.Kind.CHAMBER);
        WORDS.put("entrance", Noun.Kind.ENTRANCE);
        WORDS.put("start", Noun.Kind.START);
        WORDS.put("exit", Noun.Kind.EXITS);
    }

    private SelectorNouns() {}

    static List<String> words(CardCatalog catalog) {
        List<String> words = new ArrayList<>(WORDS.keySet());
        catalog.where(card -> of(card) != null).forEach(card -> words.add(card.id()));
        return words;
    }

    /** Returns what a word names, if it is a noun. */
    static @Nullable Noun find(CardScope scope, String word) {
        if (word.equals("hero") && scope.section() == CardScope.Section.TACTICS) {
            return Noun.of(Noun.Kind.MONSTER_TARGETS);
        }
        Noun.Kind kind = WORDS.get(word);
        Card card = scope.catalog().cards.get(word);
        return kind != null ? Noun.of(kind) : card == null ? null : of(card);
    }

    private static @Nullable Noun of(Card card) {
        if (card.isFigure()) {
            return new Noun(Noun.Kind.FIGURES_OF_CARD, card.index());
        }
        if (card.kind() == CardKind.TILE) {
            return new Noun(Noun.Kind.TILES_OF_CARD, card.index());
        }
        return card.kind() == CardKind.TOKEN ? new Noun(Noun.Kind.TILES_WITH_TOKEN, card.index()) : null;
    }
}
