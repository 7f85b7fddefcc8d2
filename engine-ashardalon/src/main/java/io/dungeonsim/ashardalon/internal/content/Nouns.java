package io.dungeonsim.ashardalon.internal.content;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The words that name figures and tiles. */
final class Nouns {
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
        ROLES.put("self", (table, frame) -> Bits.of(frame.self));
        ROLES.put("target", (table, frame) -> Bits.of(frame.target));
        ROLES.put("attacker", (table, frame) -> Bits.of(frame.other));
        ROLES.put("previous", (table, frame) -> Bits.of(frame.other));
        ROLES.put("active", (table, frame) -> Bits.of(table.turn.active));
        ROLES.forEach((word, role) -> figures(word, role));
        figures("hero", (table, frame) -> table.figures.heroes());
        figures("party", (table, frame) -> table.figures.party);
        figures("monster", (table, frame) -> table.figures.monsters);
        figures("villain", (table, frame) -> table.figures.villains);
        figures("villager", (table, frame) -> table.figures.villagers);
        figures("object", (table, frame) -> table.figures.objects);
        figures("bearer", (table, frame) -> table.tokens.bearers(frame.piece));
        WORDS.put(
                "enemy",
                new Noun(Selector.Domain.ENEMIES, (table, frame) -> table.figures.monsters | table.figures.objects));
        tiles("tile", (table, frame) -> table.board.all());
        tiles("there", (table, frame) -> Bits.of(frame.tile));
        tiles("marker", (table, frame) -> table.tokens.tiles(frame.piece));
        tiles("chamber", (table, frame) -> table.board.chamber);
        tiles("entrance", (table, frame) -> table.board.entrance);
        tiles("start", (table, frame) -> table.board.start);
        tiles("exit", Nouns::exits);
    }

    private Nouns() {}

    private static void figures(String word, Selector.Source source) {
        WORDS.put(word, new Noun(Selector.Domain.FIGURES, source));
    }

    private static void tiles(String word, Selector.Source source) {
        WORDS.put(word, new Noun(Selector.Domain.TILES, source));
    }

    private static long exits(Table table, Frame frame) {
        long tiles = table.board.start;
        for (int tile = 0; tile < table.board.count(); tile++) {
            tiles |= table.board.layout(tile).exit() == 0 ? 0 : 1L << tile;
        }
        return tiles;
    }

    static List<String> words(Catalog catalog) {
        List<String> words = new ArrayList<>(WORDS.keySet());
        catalog.where(card -> of(card) != null).forEach(card -> words.add(card.id));
        return words;
    }

    /** Returns what a word names, if it is a noun. */
    static @Nullable Noun find(Scope scope, String word) {
        if (word.equals("hero") && scope.section() == Scope.Section.TACTICS) {
            return new Noun(Selector.Domain.PREY, (table, frame) -> table.figures.standing() | table.figures.villagers);
        }
        Card card = scope.catalog().cards.get(word);
        return WORDS.containsKey(word) ? WORDS.get(word) : card == null ? null : of(card);
    }

    private static @Nullable Noun of(Card card) {
        if (card.isFigure()) {
            return new Noun(Selector.Domain.FIGURES, (table, frame) -> table.figures.of(card) & table.figures.onMap);
        }
        if (card.kind == CardKind.TILE) {
            return new Noun(Selector.Domain.TILES, (table, frame) -> table.board.tilesOf(card.index));
        }
        if (card.kind == CardKind.TOKEN) {
            return new Noun(Selector.Domain.TILES, (table, frame) -> table.tokens.tiles(card.first));
        }
        return null;
    }

    static boolean isRole(String word) {
        return ROLES.containsKey(word);
    }
}
