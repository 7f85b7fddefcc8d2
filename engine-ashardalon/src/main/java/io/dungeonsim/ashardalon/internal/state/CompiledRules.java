package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.cards.Adventure;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.PartyMember;
import io.dungeonsim.ashardalon.internal.cards.Settings;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Everything that one set of rules compiles to. It never changes, so games and threads share it. */
public final class CompiledRules {
    public static final int SEATS = 5;

    /** The seat that plays first (-1 to draw one), the first rolls, and the cards stacked on their decks, top first. */
    public record Opening(int firstSeat, List<Integer> dice, List<Card> stacked) {}

    public final Settings settings;
    public final Adventure adventure;
    public final List<PartyMember> seats;
    public final Opening opening;
    public final Card[] cards;
    /** The card of each piece. */
    public final Card[] pieces;

    public final List<String> deckNames;
    /** The pieces that belong to each deck, whether or not they start in it. */
    public final int[][] deckPieces;
    /** The pieces that can be used in a Hero Phase. */
    public final int[] usable;

    public final int tileCapacity;
    public final CompiledEffects effects;
    /** The hash of each card's id, by its index. */
    final long[] idHashes;

    /** Whether each piece brings figures other than a hero. */
    final boolean[] bringsFigures;

    final AbilityIndex abilityIndex;
    private final Map<String, Card> byId;

    public CompiledRules(
            Settings settings,
            Adventure adventure,
            List<PartyMember> seats,
            Opening opening,
            List<Card> cards,
            List<String> deckNames,
            CompiledEffects effects) {
        this.settings = settings;
        this.adventure = adventure;
        this.seats = List.copyOf(seats);
        this.opening = opening;
        this.cards = cards.toArray(new Card[0]);
        this.deckNames = List.copyOf(deckNames);
        this.effects = effects;
        byId = cards.stream().collect(Collectors.toMap(Card::id, card -> card));
        pieces = cards.stream()
                .flatMap(card -> Collections.nCopies(card.copies(), card).stream())
                .toArray(Card[]::new);
        deckPieces = new int[deckNames.size()][];
        Arrays.setAll(deckPieces, deck -> piecesWhere(card -> card.deck() == deck));
        usable = piecesWhere(card -> card.use().cost() != Card.Cost.NONE);
        tileCapacity = piecesWhere(card -> card.kind() == CardKind.TILE).length + 1;
        idHashes = cards.stream().mapToLong(Card::idHash).toArray();
        bringsFigures = new boolean[pieces.length];
        for (int piece : piecesWhere(card -> card.isFigure() && card.kind() != CardKind.HERO)) {
            bringsFigures[piece] = true;
        }
        abilityIndex = new AbilityIndex(pieces, usable, effects);
    }

    public int[] piecesWhere(Predicate<Card> test) {
        return IntStream.range(0, pieces.length)
                .filter(piece -> test.test(pieces[piece]))
                .toArray();
    }

    public Abilities abilities(Card card) {
        return effects.abilities[card.index()];
    }

    /** Returns the hit points of a villain's second side, or 0 if it has none. */
    public int secondSideHp(Card card) {
        return card.hasSecondSide() ? card(card.stats().secondSide()).stats().hp() : 0;
    }

    public Card card(String id) {
        return Objects.requireNonNull(byId.get(id), id);
    }
}
