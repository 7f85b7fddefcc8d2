package io.dungeonsim.ashardalon.internal.compiler;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.board.TileLayout;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.CardAttack;
import io.dungeonsim.chance.Chance;
import io.dungeonsim.effect.Values;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.internal.Backports;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Reads the data of a card from its entry in the rules. {@link AbilityCompiler} compiles what the card does. */
final class CardReader {
    private CardReader() {}

    /** Reads a card. Its pieces are numbered later, and the ids of other cards in it are checked later. */
    static Card read(CardCatalog catalog, String table, String id, Node entry) {
        CardKind kind = kind(table, entry);
        boolean isTile = kind == CardKind.TILE;
        int index = catalog.cards.size();
        long tags = 0;
        for (Node tag : entry.find("tags").map(Node::items).orElse(List.of())) {
            tags |= catalog.declareTag(tag);
        }
        return new Card(
                index,
                id,
                table + "." + id,
                Chance.stream(id),
                kind,
                entry.get("name").isEmpty() ? titled(id) : entry.get("name").text(),
                text(entry),
                0,
                number(entry, "copies", 1),
                isTile ? deckOfTile(catalog, entry) : Decks.NAMES.indexOf(table),
                flag(entry, "set-aside") || word(entry, "stack").equals("none"),
                tags,
                number(entry, "size", 1),
                number(entry, "price", 0),
                number(entry, "disable", number(entry, "lock", 0)),
                stats(entry),
                use(entry),
                new Card.Token(flag(entry, "portable"), flag(entry, "explores"), number(entry, "gold", 0)),
                isTile ? tile(catalog, index, entry) : Card.Tile.NONE);
    }

    private static Card.Stats stats(Node entry) {
        Node gains = entry.find("level-2").orElse(Node.of(""));
        return new Card.Stats(
                number(entry, "ac", 0),
                number(entry, "hp", 0),
                number(entry, "xp", number(entry, "level", 0)),
                number(entry, "figures", 1),
                number(entry, "speed", 0),
                number(entry, "surge", 0),
                number(gains, "ac", 0),
                number(gains, "hp", 0),
                number(gains, "surge", 0),
                word(entry, "second-side"),
                entry.find("acts-on").map(faces -> faces.as(CardCatalog::faces)).orElse(0L));
    }

    private static Card.Use use(Node entry) {
        return new Card.Use(
                entry.find("use").map(use -> use.choice(Card.Cost.class)).orElse(Card.Cost.NONE),
                entry.find("after").map(after -> after.choice(Card.After.class)).orElse(Card.After.STAYS),
                word(entry, "hero"),
                flag(entry, "fixed"));
    }

    /** Returns the text with the card's numbers in place of each {@code $NAME}. */
    private static String text(Node entry) {

        Map<String, String> numbers = new HashMap<>();

        entry.find("disable").ifPresent(roll -> numbers.put("disable", roll.text()));
        entry.find("bonus").ifPresent(bonus -> numbers.put("attack", describe(entry)));
        entry.find("attacks")
                .ifPresent(attacks -> attacks.keys().forEach(name -> numbers.put(name, describe(attacks.get(name)))));
        return new Values(entry).fill(entry.get("text").text(), numbers);
    }

    private static String describe(Node attack) {
        CardAttack.Numbers numbers = FigureVerbs.numbers("", attack, 1);
        return (numbers.bonus() < 0 ? "" : "+")
                + numbers.bonus()
                + (numbers.damage() == 0 ? "" : " for " + numbers.damage() + " damage")
                + (numbers.miss() == 0 ? "" : " (" + numbers.miss() + " on a miss)");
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

    private static String word(Node entry, String key) {
        return entry.find(key).map(Node::word).orElse("");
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

    /** Returns the deck that a tile belongs to. A family of chamber tiles gets its deck when it is first named. */
    static int deckOfTile(CardCatalog catalog, Node entry) {
        String stack = word(entry, "stack");
        if (Decks.NAMES.contains(stack)) {
            throw entry.get("stack").error("a family of tiles cannot share the name of a deck");
        }
        return stack.equals("none") || stack.equals("dungeon") ? Decks.TILES : CardCatalog.intern(catalog.decks, stack);
    }

    private static Card.Tile tile(CardCatalog catalog, int index, Node entry) {
        AshardalonView.Triangle triangle = entry.get("triangle").choice(AshardalonView.Triangle.class);
        boolean start = triangle == AshardalonView.Triangle.NONE;
        if (start && !word(entry, "stack").equals("none")) {
            throw entry.get("triangle").error("a tile with no triangle is a start tile, so its stack must be none");
        }
        Node rows = entry.get("rows");
        List<String> drawn = rows.items().stream()
                .map(row -> Backports.strip(row.text()).toUpperCase(Locale.ROOT))
                .collect(toUnmodifiableList());
        int width = start && drawn.get(0).length() == 8 ? 8 : 4;
        for (String row : drawn) {
            if (row.length() != width || !row.chars().allMatch(symbol -> TileLayout.SYMBOLS.indexOf(symbol) >= 0)) {
                throw rows.error(Spelling.quote(row) + " is not a row of " + width + " out of " + TileLayout.SYMBOLS);
            }
        }
        List<TileLayout> layouts = IntStream.range(0, width == 8 ? 2 : Squares.SIDES)
                .mapToObj(i -> width == 8 ? TileLayout.of(index, half(drawn, i), 0) : TileLayout.of(index, drawn, i))
                .collect(toUnmodifiableList());
        layouts.forEach(layout -> checkShape(layout, rows));
        if (!start
                && (!layouts.get(0).isOpen(Squares.SOUTH)
                        || (layouts.get(0).door() & Squares.edge(Squares.SOUTH)) != 0)) {
            throw rows.error("the bottom row has the triangle, so its two middle squares must be floor with no door");
        }
        Node family = entry.get("leads-to");
        int leadsTo = family.isEmpty() ? -1 : catalog.decks.indexOf(family.choice(catalog.families()));
        return new Card.Tile(layouts, triangle, flag(entry, "hallway"), flag(entry, "large"), leadsTo);
    }

    private static List<String> half(List<String> rows, int half) {
        return rows.stream().map(row -> row.substring(half * 4, half * 4 + 4)).collect(toUnmodifiableList());
    }

    private static void checkShape(TileLayout layout, Node rows) {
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
