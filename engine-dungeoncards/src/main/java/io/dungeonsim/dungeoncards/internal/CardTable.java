package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The cards that can be dealt, checked and stored in arrays. A card is known by its row in the table. The exit has the
 * row after the last.
 */
public final class CardTable {
    static final String EXIT_ID = "exit";

    /** Rows, each repeated as often as its weight, so that a weighted draw is one look-up. */
    final int[] deck;

    final int[] loot;
    final int[] disguises;
    /** The part of the deck that looks like gold. */
    final int[] treasure;

    final int exit;

    private final List<String> ids;
    private final Row[] rows;

    private record Row(CardKind kind, int weight, int min, int span, int growth, int power, int blank) {}

    CardTable(Rules rules) {
        ids = rules.ids(RuleKeys.CARDS);
        Node cards = rules.node(RuleKeys.CARDS);
        if (ids.contains(EXIT_ID)) {
            throw cards.get(EXIT_ID).error("the exit is not dealt by weight; choose another id");
        }
        rows = IntStream.range(0, ids.size())
                .mapToObj(row -> read(cards.get(ids.get(row)), row))
                .toArray(Row[]::new);
        exit = Cards.face(CardKind.EXIT, rows.length, 0);
        deck = weighted(kind -> true);
        if (deck.length == 0) {
            throw cards.error("every card has weight 0, so there is nothing to deal");
        }
        loot = weighted(CardTable::isLoot);
        treasure = weighted(kind -> kind == CardKind.GOLD || kind == CardKind.MIMIC);
        int[] gold = weighted(kind -> kind == CardKind.GOLD);
        // With all gold taken out, mimics still need something to look like.
        disguises = gold.length > 0
                ? gold
                : rowsOf(kind -> kind == CardKind.GOLD).limit(1).toArray();
        rowsOf(kind -> kind == CardKind.MIMIC).filter(row -> weight(row) > 0).forEach(row -> checkDisguise(row, cards));
    }

    public static boolean isLoot(CardKind kind) {
        return kind == CardKind.WEAPON || kind == CardKind.GOLD || kind == CardKind.SPIKE_TRAP;
    }

    public int size() {
        return rows.length;
    }

    public CardKind kind(int row) {
        return rows[row].kind;
    }

    public int weight(int row) {
        return rows[row].weight;
    }

    public int power(int row) {
        return rows[row].power;
    }

    int growth(int row) {
        return rows[row].growth;
    }

    /** Returns how many values a card can have on one floor. */
    public int span(int row) {
        return rows[row].span;
    }

    /** Returns a card's packed face (see {@link Cards}) on a floor, given a roll below its {@link #span}. */
    public int face(int row, int floor, int roll) {
        Row card = rows[row];
        long value = card.min + roll + (long) card.growth * (floor - 1) / 100;
        return (int) Cards.plus(card.blank, (int) Math.min(value, Cards.MOST_VALUE));
    }

    /** Returns the face of some gold that a mimic can look like. The table must have a mimic in play. */
    public int anyDisguise() {
        return face(disguises[0], 1, 0);
    }

    int faceWithValue(int row, int value) {
        return (int) Cards.plus(rows[row].blank, value);
    }

    String id(int row) {
        return row == rows.length ? EXIT_ID : ids.get(row);
    }

    int rowOf(String id) {
        int row = ids.indexOf(id);
        if (row < 0) {
            throw new BadInputException(Spelling.unknown("card", id, ids));
        }
        return row;
    }

    /** Returns what the player sees of a card. */
    Card show(long card) {
        CardKind kind = Cards.kind(card);
        int row = Cards.row(card);
        return new Snapshot.Face(
                id(row),
                kind,
                Cards.value(card),
                kind == CardKind.EXIT ? 0 : power(row),
                kind.isMonster() ? Cards.poisonTurns(card) : 0,
                kind.isMonster() ? Cards.poisonDamage(card) : 0);
    }

    /** Packs a visible card, with nothing hidden behind it. */
    long pack(Card card) {
        return card.kind() == CardKind.EXIT
                ? exit
                : Cards.poisoned(
                        faceWithValue(rowOf(card.id()), card.value()), card.poisonTurns(), card.poisonDamage());
    }

    void checkDisguise(int row, Node place) {
        if (kind(row) == CardKind.MIMIC && disguises.length == 0) {
            throw place.error(Spelling.quote(id(row)) + " needs a card of kind gold to look like");
        }
    }

    private static Row read(Node card, int row) {
        CardKind kind = card.get("kind").choice(CardKind.class);
        int min = number(card, "min");
        int max = number(card, "max");
        if (min > max) {
            throw card.get("min").error(min + " is above the card's max, " + max);
        }
        if (min == 0 && kind.isMonster()) {
            throw card.get("min").error("a monster needs at least 1 HP; give it a min and a max");
        }
        return new Row(
                kind,
                number(card, "weight"),
                min,
                max - min + 1,
                number(card, "growth"),
                number(card, "power"),
                Cards.face(kind, row, 0));
    }

    private static int number(Node card, String field) {
        return card.get(field).integer(0, Integer.MAX_VALUE);
    }

    private IntStream rowsOf(Predicate<CardKind> kinds) {
        return IntStream.range(0, rows.length).filter(row -> kinds.test(kind(row)));
    }

    private int[] weighted(Predicate<CardKind> kinds) {
        return rowsOf(kinds)
                .flatMap(row -> IntStream.range(0, weight(row)).map(copy -> row))
                .toArray();
    }
}
