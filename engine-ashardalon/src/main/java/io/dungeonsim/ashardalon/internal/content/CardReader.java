package io.dungeonsim.ashardalon.internal.content;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Layout;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Reads the plain fields of a card: all that needs no other card. */
final class CardReader {
    private CardReader() {}

    static Card read(Catalog catalog, String table, String id, Node entry) {
        Card card = new Card(catalog.cards.size(), id, table + "." + id, kind(table, entry));
        card.name = entry.get("name").isEmpty() ? titled(id) : entry.get("name").text();
        card.copies = number(entry, "copies", 1);
        card.deck = Deck.NAMES.indexOf(table);
        card.setAside = flag(entry, "set-aside");
        card.price = number(entry, "price", 0);
        card.armorClass = number(entry, "ac", 0);
        card.hp = number(entry, "hp", 0);
        card.xp = number(entry, "xp", number(entry, "level", 0));
        card.size = number(entry, "size", 1);
        card.figures = number(entry, "figures", 1);
        card.speed = number(entry, "speed", 0);
        card.surge = number(entry, "surge", 0);
        card.fixed = flag(entry, "fixed");
        card.difficulty = number(entry, "disable", number(entry, "lock", 0));
        card.portable = flag(entry, "portable");
        card.explores = flag(entry, "explores");
        card.gold = number(entry, "gold", 0);
        card.actsOn =
                entry.find("acts-on").map(faces -> faces.as(Catalog::faces)).orElse(0L);
        card.cost = entry.find("use").map(use -> use.choice(Card.Cost.class)).orElse(Card.Cost.NONE);
        card.after =
                entry.find("after").map(after -> after.choice(Card.After.class)).orElse(Card.After.STAYS);
        entry.find("tags").ifPresent(tags -> tags.items().forEach(tag -> card.tags |= catalog.declareTag(tag)));
        entry.find("level-2").ifPresent(gains -> {
            card.armorClassGain = number(gains, "ac", 0);
            card.hpGain = number(gains, "hp", 0);
            card.surgeGain = number(gains, "surge", 0);
        });
        if (card.kind == CardKind.TILE) {
            readTile(catalog, card, entry);
        }
        return card;
    }

    private static CardKind kind(String table, Node entry) {
        String word = switch (table) {
            case "powers", "encounters" -> entry.get("type").text();
            case "heroes" -> "hero";
            default -> table.substring(0, table.length() - 1);
        };
        return CardKind.valueOf(word.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    private static int number(Node entry, String key, int otherwise) {
        return entry.find(key).map(node -> node.integer(0, Integer.MAX_VALUE)).orElse(otherwise);
    }

    private static boolean flag(Node entry, String key) {
        return entry.find(key).map(Node::flag).orElse(false);
    }

    private static String titled(String id) {
        List<String> small = List.of("a", "an", "the", "of", "in", "on", "for", "against");
        StringJoiner name = new StringJoiner(" ");
        for (String word : id.split("-+", -1)) {
            boolean plain = word.isEmpty() || (name.length() > 0 && small.contains(word));
            name.add(plain ? word : word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1));
        }
        return name.toString();
    }

    private static void readTile(Catalog catalog, Card card, Node entry) {
        card.triangle = entry.get("triangle").choice(AshardalonView.Triangle.class);
        card.hallway = flag(entry, "hallway");
        card.large = flag(entry, "large");
        String stack = entry.get("stack").word();
        card.setAside = stack.equals("none");
        if (Deck.NAMES.contains(stack)) {
            throw entry.get("stack").error("a family of tiles cannot share the name of a deck");
        }
        card.deck = card.setAside || stack.equals("dungeon") ? Deck.TILES : Catalog.intern(catalog.decks, stack);
        boolean start = card.triangle == AshardalonView.Triangle.NONE;
        if (start && !card.setAside) {
            throw entry.get("triangle").error("a tile with no triangle is a start tile, so its stack must be none");
        }
        Node rows = entry.get("rows");
        List<String> drawn = rows.items().stream()
                .map(row -> row.text().strip().toUpperCase(Locale.ROOT))
                .toList();
        int width = start && drawn.get(0).length() == 8 ? 8 : 4;
        for (String row : drawn) {
            if (row.length() != width || !row.chars().allMatch(symbol -> Layout.SYMBOLS.indexOf(symbol) >= 0)) {
                throw rows.error(Spelling.quote(row) + " is not a row of " + width + " out of " + Layout.SYMBOLS);
            }
        }
        card.layouts = IntStream.range(0, width == 8 ? 2 : Squares.SIDES)
                .mapToObj(i -> width == 8 ? Layout.of(card.index, half(drawn, i), 0) : Layout.of(card.index, drawn, i))
                .toList();
        card.layouts.forEach(layout -> checkShape(layout, rows));
        if (!start
                && (!card.layouts.get(0).isOpen(Squares.SOUTH)
                        || (card.layouts.get(0).door() & Squares.edge(Squares.SOUTH)) != 0)) {
            throw rows.error("the bottom row has the triangle, so its two middle squares must be floor with no door");
        }
    }

    private static List<String> half(List<String> rows, int half) {
        return rows.stream().map(row -> row.substring(half * 4, half * 4 + 4)).toList();
    }

    private static void checkShape(Layout layout, Node rows) {
        if (layout.floor() == 0 || Integer.bitCount(layout.scorch()) > 1) {
            throw rows.error("a tile has some floor, and at most one scorch mark");
        }
        for (int side = 0; side < Squares.SIDES; side++) {
            if (!layout.isOpen(side) && (layout.floor() & Squares.edge(side)) != 0) {
                throw rows.error("each edge must be all wall, or have floor on its two middle squares");
            }
        }
    }
}
