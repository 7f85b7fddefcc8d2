package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The cards that can be dealt, checked and stored in arrays. A card is known by its row in the table. Two more rows
 * follow the last: the exit, and the plain weapon that an effect gives to an unarmed hero.
 */
public final class CardTable {
    static final String EXIT_ID = "exit";
    static final int EXTRA_ROWS = 2;

    private static final int FIRST_FLOORS = 8;

    final int exit;
    final int plainWeapon;
    /**
     * The decks of the first floors, ready to deal. An entry is a card's face of least value on that floor, with its
     * span in the high half.
     */
    final long[][] firstFloors;

    private final List<String> ids;
    private final Row[] rows;
    /** The deck of each floor from 1. The last one serves all deeper floors too. */
    private final Deck[] decks;

    private record Row(
            CardKind kind,
            int weight,
            int min,
            int span,
            int growth,
            int power,
            int blank,
            int charges,
            int fromFloor,
            int toFloor,
            int immunities) {
        static Row fixed(CardKind kind, int row) {
            return new Row(kind, 0, 0, 1, 0, 0, Cards.face(kind, row, 0), 0, 1, Integer.MAX_VALUE, 0);
        }
    }

    CardTable(Rules rules) {
        ids = rules.ids(RuleKeys.CARDS);
        Node cards = rules.node(RuleKeys.CARDS);
        if (ids.contains(EXIT_ID)) {
            throw cards.get(EXIT_ID).error("the exit is not dealt by weight; choose another id");
        }
        int size = ids.size();
        if (size + EXTRA_ROWS > Cards.MOST_ROWS) {
            throw cards.error("there can be at most " + (Cards.MOST_ROWS - EXTRA_ROWS) + " cards");
        }
        rows = new Row[size + EXTRA_ROWS];
        for (int row = 0; row < size; row++) {
            rows[row] = read(cards.get(ids.get(row)), row);
        }
        rows[size] = Row.fixed(CardKind.EXIT, size);
        rows[size + 1] = Row.fixed(CardKind.WEAPON, size + 1);
        exit = rows[size].blank;
        plainWeapon = rows[size + 1].blank;
        decks = new Deck
                [Arrays.stream(rows)
                        .mapToInt(row -> row.toFloor == Integer.MAX_VALUE ? row.fromFloor : row.toFloor + 1)
                        .max()
                        .orElse(1)];
        for (int floor = 1; floor <= decks.length; floor++) {
            decks[floor - 1] = floor > 1 && !changesAt(floor) ? decks[floor - 2] : new Deck(this, floor);
            if (decks[floor - 1].rows.length == 0) {
                throw cards.error(
                        decks.length == 1
                                ? "every card has weight 0, so there is nothing to deal"
                                : "no card is dealt on floor " + floor);
            }
        }
        firstFloors = new long[FIRST_FLOORS][];
        Arrays.setAll(
                firstFloors,
                index -> Arrays.stream(deck(index + 1).rows)
                        .mapToLong(row -> face(row, index + 1, 0) | (long) span(row) << Integer.SIZE)
                        .toArray());
        IntStream.range(0, size).filter(row -> weight(row) > 0).forEach(row -> checkDisguise(row, cards));
    }

    public static boolean isLoot(CardKind kind) {
        return kind == CardKind.WEAPON || kind == CardKind.GOLD || kind == CardKind.SPIKE_TRAP;
    }

    public int size() {
        return ids.size();
    }

    /** Returns the number of rows, with the exit and the plain weapon. */
    public int rowCount() {
        return rows.length;
    }

    /** Returns a card that does nothing, for a strategy to compare others with. */
    public int blank() {
        return (int) Cards.asKind(plainWeapon, CardKind.SPECIAL);
    }

    public CardKind kind(int row) {
        return rows[row].kind;
    }

    public int weight(int row) {
        return rows[row].weight;
    }

    /** Returns a card's weight on a floor, which is 0 outside the floors on which it is dealt. */
    public int weight(int row, int floor) {
        return floor >= rows[row].fromFloor && floor <= rows[row].toFloor ? rows[row].weight : 0;
    }

    Deck deck(int floor) {
        return decks[Math.min(floor, decks.length) - 1];
    }

    /** Returns whether some floor deals no card but this one. */
    boolean isOnlyCard(int row) {
        return IntStream.rangeClosed(1, decks.length).anyMatch(floor -> weight(row, floor) == deck(floor).rows.length);
    }

    @SuppressWarnings("EnumOrdinal")
    public boolean isImmune(int row, Immunity harm) {
        return (rows[row].immunities >> harm.ordinal() & 1) != 0;
    }

    int charges(int row) {
        return rows[row].charges;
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
    public int anyDisguise(int floor) {
        return face(deck(floor).disguises[0], 1, 0);
    }

    int faceWithValue(int row, int value) {
        return (int) Cards.plus(rows[row].blank, value);
    }

    String id(int row) {
        return row < size() ? ids.get(row) : kind(row).toString();
    }

    /** Returns the row of a card that a view shows, which may be one of the extra rows. */
    int rowOf(String id, CardKind kind) {
        int row = ids.indexOf(id);
        return row >= 0 && kind(row) == kind ? row : Cards.row(kind == CardKind.EXIT ? exit : plainWeapon);
    }

    int rowOf(String id) {
        int row = ids.indexOf(id);
        if (row < 0) {
            throw new BadInputException(Spelling.unknown("card", id, ids));
        }
        return row;
    }

    void checkDisguise(int row, Node place) {
        if (kind(row) == CardKind.MIMIC && deck(1).disguises.length == 0) {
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
        int fromFloor = number(card, RuleKeys.FROM_FLOOR);
        int toFloor = number(card, RuleKeys.TO_FLOOR);
        if (toFloor != 0 && toFloor < fromFloor) {
            throw card.get(RuleKeys.TO_FLOOR).error(toFloor + " is below the card's from-floor, " + fromFloor);
        }
        return new Row(
                kind,
                number(card, "weight"),
                min,
                max - min + 1,
                number(card, "growth"),
                number(card, "power"),
                Cards.face(kind, row, 0),
                number(card, RuleKeys.CHARGES),
                fromFloor,
                toFloor == 0 ? Integer.MAX_VALUE : toFloor,
                immunities(card, kind));
    }

    @SuppressWarnings("EnumOrdinal")
    private static int immunities(Node card, CardKind kind) {
        List<Node> harms = new ArrayList<>(card.get(RuleKeys.IMMUNE).items());
        Kinds.entry(kind).flatMap(entry -> entry.find(RuleKeys.IMMUNE)).ifPresent(list -> harms.addAll(list.items()));
        return harms.stream()
                .mapToInt(harm -> 1 << harm.choice(Immunity.class).ordinal())
                .reduce(0, (some, more) -> some | more);
    }

    private static int number(Node card, String field) {
        return card.get(field).integer(0, Integer.MAX_VALUE);
    }

    private boolean changesAt(int floor) {
        return IntStream.range(0, size()).anyMatch(row -> weight(row, floor) != weight(row, floor - 1));
    }
}
