package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The rows that one floor deals. Each is repeated as often as its weight, so that a weighted draw is one look-up. */
final class Deck {
    final int[] rows;
    final int[] loot;
    final int[] disguises;
    /** The part of the deck that looks like gold. */
    final int[] treasure;
    /** How many of the treasure's entries are mimics. */
    final int mimics;

    Deck(CardTable table, int floor) {
        rows = weighted(table, floor, kind -> true);
        loot = weighted(table, floor, CardTable::isLoot);
        treasure = weighted(table, floor, kind -> kind == CardKind.GOLD || kind == CardKind.MIMIC);
        int[] gold = weighted(table, floor, CardKind.GOLD::equals);
        mimics = treasure.length - gold.length;
        // With all gold taken out, mimics still need something to look like.
        disguises = gold.length > 0
                ? gold
                : rowsOf(table, CardKind.GOLD::equals).limit(1).toArray();
    }

    private static IntStream rowsOf(CardTable table, Predicate<CardKind> kinds) {
        return IntStream.range(0, table.size()).filter(row -> kinds.test(table.kind(row)));
    }

    private static int[] weighted(CardTable table, int floor, Predicate<CardKind> kinds) {
        return rowsOf(table, kinds)
                .flatMap(row -> IntStream.range(0, table.weight(row, floor)).map(copy -> row))
                .toArray();
    }
}
