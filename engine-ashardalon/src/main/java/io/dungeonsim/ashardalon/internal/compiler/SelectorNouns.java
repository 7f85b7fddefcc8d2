package io.dungeonsim.ashardalon.internal.compiler;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The words that name the figures or tiles of a selector, such as {@code hero}. */
final class SelectorNouns {
    /** What a noun names. */
    record Noun(Selector.Domain domain, Selector.Source source) {
        Selector.Anchor anchor() {
            return domain == Selector.Domain.TILES ? Selector.Anchor.at(source) : Selector.Anchor.of(source);
        }
    }

    private static final Map<String, Noun> WORDS = new LinkedHashMap<>();
    // These still tell where a figure was once it has left the map.
    private static final Map<String, Selector.Source> ROLES = new LinkedHashMap<>();

    static {
        ROLES.put("self", (position, frame) -> Bits.of(frame.self));
        ROLES.put("target", (position, frame) -> Bits.of(frame.target));
        ROLES.put("attacker", (position, frame) -> Bits.of(frame.other));
        ROLES.put("previous", (position, frame) -> Bits.of(frame.other));
        ROLES.put("active", (position, frame) -> Bits.of(position.turn.active()));
        ROLES.forEach((word, role) -> figures(word, role));
        figures("hero", (position, frame) -> position.figures.heroes());
        figures("party", (position, frame) -> position.figures.party());
        figures("monster", (position, frame) -> position.figures.monsters());
        figures("villain", (position, frame) -> position.figures.villains());
        figures("villager", (position, frame) -> position.figures.villagers());
        figures("object", (position, frame) -> position.figures.objects());
        figures("bearer", (position, frame) -> position.tokens.bearers(frame.piece));
        WORDS.put(
                "enemy",
                new Noun(
                        Selector.Domain.ENEMIES,
                        (position, frame) -> position.figures.monsters() | position.figures.objects()));
        tiles("tile", (position, frame) -> position.board.all());
        tiles("there", (position, frame) -> Bits.of(frame.tile));
        tiles("marker", (position, frame) -> position.tokens.tiles(frame.piece));
        tiles("chamber", (position, frame) -> position.board.chamber());
        tiles("entrance", (position, frame) -> position.board.entrance());
        tiles("start", (position, frame) -> position.board.start());
        tiles("exit", SelectorNouns::exits);
    }

    private SelectorNouns() {}

    private static void figures(String word, Selector.Source source) {
        WORDS.put(word, new Noun(Selector.Domain.FIGURES, source));
    }

    private static void tiles(String word, Selector.Source source) {
        WORDS.put(word, new Noun(Selector.Domain.TILES, source));
    }

    private static long exits(Position position, Frame frame) {
        long tiles = position.board.start();
        for (int tile = 0; tile < position.board.count(); tile++) {
            tiles |= position.board.layout(tile).exit() == 0 ? 0 : 1L << tile;
        }
        return tiles;
    }

    static List<String> words(CardCatalog catalog) {
        List<String> words = new ArrayList<>(WORDS.keySet());
        catalog.where(card -> of(card) != null).forEach(card -> words.add(card.id()));
        return words;
    }

    /** Returns what a word names, if it is a noun. */
    static @Nullable Noun find(CardScope scope, String word) {
        if (word.equals("hero") && scope.section() == CardScope.Section.TACTICS) {
            return new Noun(
                    Selector.Domain.MONSTER_TARGETS,
                    (position, frame) -> position.figures.standing() | position.figures.villagers());
        }
        Card card = scope.catalog().cards.get(word);
        return WORDS.containsKey(word) ? WORDS.get(word) : card == null ? null : of(card);
    }

    private static @Nullable Noun of(Card card) {
        if (card.isFigure()) {
            return new Noun(
                    Selector.Domain.FIGURES, (position, frame) -> position.figures.of(card) & position.figures.onMap());
        }
        if (card.kind() == CardKind.TILE) {
            return new Noun(Selector.Domain.TILES, (position, frame) -> position.board.tilesOf(card.index()));
        }
        if (card.kind() == CardKind.TOKEN) {
            return new Noun(Selector.Domain.TILES, (position, frame) -> position.tokens.tiles(card.first()));
        }
        return null;
    }

    static boolean isRole(String word) {
        return ROLES.containsKey(word);
    }
}
