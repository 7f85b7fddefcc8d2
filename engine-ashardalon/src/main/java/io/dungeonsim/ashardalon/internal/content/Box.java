package io.dungeonsim.ashardalon.internal.content;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.effects.Listener;
import io.dungeonsim.ashardalon.internal.effects.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Everything that the rules compile to. The compiler fills it, and nothing changes it afterwards. */
public final class Box {
    public static final int SEATS = 5;

    public final Settings settings;
    public final Adventure adventure;
    public final List<Seat> seats;
    public final Card[] cards;
    /** The card of each piece. */
    public final Card[] pieces;

    public final List<String> deckNames;
    /** The pieces that belong to each deck, whether or not they start in it. */
    public final int[][] deckPieces;
    /** The pieces that can be used in a Hero Phase. */
    public final int[] usable;

    public final int tileCapacity;

    /** The seat that plays first, or -1 to draw one. */
    public int firstSeat;

    public int[] scriptedDice = {};
    /** The cards stacked on top of their decks, top first. */
    public List<Card> stacked = List.of();

    /** The names of the branches of all choices. */
    public List<String> labels = List.of();

    public List<String> warnings = List.of();
    public Listener[][] listeners = {};
    public Modifier[][] modifiers = {};

    Box(Settings settings, Adventure adventure, List<Seat> seats, List<Card> cards, List<String> deckNames) {
        this.settings = settings;
        this.adventure = adventure;
        this.seats = List.copyOf(seats);
        this.cards = cards.toArray(Card[]::new);
        this.deckNames = List.copyOf(deckNames);
        pieces = cards.stream()
                .flatMap(card -> Collections.nCopies(card.copies, card).stream())
                .toArray(Card[]::new);
        deckPieces = new int[deckNames.size()][];
        Arrays.setAll(deckPieces, deck -> piecesWhere(card -> card.deck == deck));
        usable = piecesWhere(card -> card.cost != Card.Cost.NONE);
        tileCapacity = piecesWhere(card -> card.kind == CardKind.TILE).length + 1;
    }

    private int[] piecesWhere(Predicate<Card> test) {
        return IntStream.range(0, pieces.length)
                .filter(piece -> test.test(pieces[piece]))
                .toArray();
    }

    /** Looks a card up by its id. It is a search, so keep the result. */
    public Card card(String id) {
        for (Card card : cards) {
            if (card.id.equals(id)) {
                return card;
            }
        }
        throw new IllegalArgumentException("There is no card " + id);
    }
}
