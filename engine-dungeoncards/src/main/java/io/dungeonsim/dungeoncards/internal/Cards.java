package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import java.util.Arrays;
import java.util.function.Predicate;

/**
 * Packs a card on the board into a long.
 *
 * <p>The low half is its face: kind, row in the card table, and value. The high half is a monster's poison, or the face
 * of what any other card hides: the mimic behind gold, or the loot in a chest.
 */
public final class Cards {
    /** No card: no weapon held, or nothing hidden. No real card is 0, since that would be a monster with no HP. */
    public static final int NONE = 0;

    /** Values stop growing here, so that no total overflows within the longest game. */
    static final int MOST_VALUE = 9999;

    private static final CardKind[] KINDS = CardKind.values();
    private static final int KIND_MASK = 31;
    private static final int ROW_SHIFT = 5;
    private static final int ROW_MASK = 1023;
    private static final int VALUE_SHIFT = 16;
    private static final int TURNS_SHIFT = 32;
    private static final int DOSE_SHIFT = 48;
    private static final int FIELD_MASK = 0xffff;
    private static final long FACE_MASK = 0xffffffffL;

    static final int MOST_ROWS = ROW_MASK + 1;

    public static final int MONSTERS = kinds(CardKind::isMonster);
    static final int GOLD = kinds(CardKind.GOLD::equals);
    static final int EXITS = kinds(CardKind.EXIT::equals);

    private Cards() {}

    @SuppressWarnings("EnumOrdinal")
    public static int face(CardKind kind, int row, int value) {
        return kind.ordinal() | row << ROW_SHIFT | value << VALUE_SHIFT;
    }

    public static CardKind kind(long card) {
        return KINDS[kindIndex(card)];
    }

    /** Returns the ordinal of a card's kind, for looking it up in a table. */
    public static int kindIndex(long card) {
        return (int) card & KIND_MASK;
    }

    /** Returns the same card as one of another kind. */
    public static long asKind(long card, CardKind kind) {
        return (card & ~KIND_MASK) | face(kind, 0, 0);
    }

    /** Returns some kinds as a set for {@link #isAmong}. */
    static int kinds(Predicate<CardKind> test) {
        return Arrays.stream(KINDS)
                .filter(test)
                .mapToInt(kind -> 1 << face(kind, 0, 0))
                .sum();
    }

    /** Returns whether a card's kind is in a set made by {@link #kinds}. */
    public static boolean isAmong(long card, int kinds) {
        return maskIfAmong(card, kinds) != 0;
    }

    /** Returns all ones if a card's kind is in the set, or else 0. A shift uses only the low five bits: the kind. */
    static int maskIfAmong(long card, int kinds) {
        return -((kinds >>> (int) card) & 1);
    }

    public static int row(long card) {
        return (int) card >>> ROW_SHIFT & ROW_MASK;
    }

    public static int value(long card) {
        return (int) card >>> VALUE_SHIFT;
    }

    /** Brings a number into the range of a card's value. */
    public static int clamp(int value) {
        return Math.max(0, Math.min(value, MOST_VALUE));
    }

    /** Adds to a card's value. The caller must keep the result between 0 and {@link #MOST_VALUE}. */
    static long plus(long card, int change) {
        return card + ((long) change << VALUE_SHIFT);
    }

    /** Returns a face whose value is raised, as far as {@link #MOST_VALUE}. */
    public static int raised(int face, int bonus) {
        return (int) plus(face, Math.min(bonus, MOST_VALUE - value(face)));
    }

    /** Returns the face that a card hides, or {@link #NONE}. For a monster these bits hold its poison. */
    static int hidden(long card) {
        return (int) (card >>> Integer.SIZE);
    }

    public static long hiding(long card, int face) {
        return (card & FACE_MASK) | (long) face << Integer.SIZE;
    }

    public static int poisonTurns(long monster) {
        return (int) (monster >>> TURNS_SHIFT) & FIELD_MASK;
    }

    public static int poisonDamage(long monster) {
        return (int) (monster >>> DOSE_SHIFT);
    }

    static long poisoned(long monster, int turns, int damage) {
        long poison = turns == 0 ? 0 : (long) turns << TURNS_SHIFT | (long) damage << DOSE_SHIFT;
        return (monster & FACE_MASK) | poison;
    }
}
