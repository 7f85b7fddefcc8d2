package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.chance.Chance;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tracks where each piece is, who holds it and which way up it lies. A piece is one copy of a card, tile or token. */
public final class Pieces {
    // Zones.
    public static final int OUT = 0;
    public static final int DECK = 1;
    public static final int DISCARDS = 2;
    public static final int DRAWN = 3;
    public static final int PLAY = 4;
    public static final int EXPERIENCE = 5;

    // Flags.
    public static final int FLIPPED = 1;
    /** It has had its turn in this Villain Phase. */
    public static final int ACTED = 2;

    public static final int OF_CHAMBER = 4;
    public static final int DEFEATED = 8;
    /** It has been in play in this dungeon or, for a chamber card, in this campaign. */
    public static final int FOUND = 16;

    public static final int NOBODY = -1;

    private static final int ZONE_BITS = 3;
    private static final int ZONE_MASK = 7;

    public final ActiveAbilities active;

    private final CompiledRules rules;
    private final Dice dice;
    private final Deck[] decks;
    // The zone, and above it the holder's seat plus one.
    private final byte[] places;
    private final byte[] flags;
    // The monster, trap and hazard cards in play, in the order that their holders got them.
    private short[] queue = new short[16];
    private int queued;

    // Many copies of a position never shuffle, so it is made on first use.
    private @Nullable Shuffler shuffler;

    Pieces(CompiledRules rules, Dice dice) {
        this.rules = rules;
        this.dice = dice;
        active = new ActiveAbilities(rules.abilityIndex);
        places = new byte[rules.pieces.length];
        flags = new byte[rules.pieces.length];
        decks = new Deck[rules.deckNames.size()];
        Arrays.setAll(decks, deck -> new Deck(rules.deckNames.get(deck), rules.deckPieces[deck].length));
    }

    void clear() {
        Arrays.fill(places, (byte) OUT);
        Arrays.fill(flags, (byte) 0);
        active.clear();
        queued = 0;
        for (Deck deck : decks) {
            deck.clear();
        }
    }

    void copyFrom(Pieces other) {
        System.arraycopy(other.places, 0, places, 0, places.length);
        System.arraycopy(other.flags, 0, flags, 0, flags.length);
        active.copyFrom(other.active);
        queued = other.queued;
        if (queue.length < queued) {
            queue = new short[other.queue.length];
        }
        System.arraycopy(other.queue, 0, queue, 0, queued);
        for (int deck = 0; deck < decks.length; deck++) {
            decks[deck].copyFrom(other.decks[deck]);
        }
    }

    void resample(long seed) {
        for (Deck deck : decks) {
            deck.resample(shuffler(), Chance.key(seed, deck.stream));
        }
    }

    private Shuffler shuffler() {
        if (shuffler == null) {
            shuffler = new Shuffler(rules);
        }
        return shuffler;
    }

    /** Changes the place of a piece that may be entering or leaving play. */
    private void place(int piece, int place) {
        if (rules.abilityIndex.isListed[piece]) {
            toggleAbilities(piece);
            places[piece] = (byte) place;
            toggleAbilities(piece);
        } else {
            places[piece] = (byte) place;
        }
    }

    private void toggleAbilities(int piece) {
        if (inPlay(piece)) {
            active.toggle(piece, holder(piece), !is(piece, FLIPPED));
        }
    }

    public Card card(int piece) {
        return rules.pieces[piece];
    }

    public int zone(int piece) {
        return places[piece] & ZONE_MASK;
    }

    public boolean inPlay(int piece) {
        return zone(piece) == PLAY;
    }

    /** Returns the seat that holds a piece, or {@link #NOBODY}. */
    public int holder(int piece) {
        return (places[piece] >> ZONE_BITS) - 1;
    }

    public boolean holds(int seat, int piece) {
        return places[piece] == inHandOf(seat);
    }

    private static int inHandOf(int seat) {
        return PLAY | (seat + 1) << ZONE_BITS;
    }

    /** Returns whether a seat holds a piece that has not {@link #ACTED}. */
    public boolean isYetToAct(int seat, int piece) {
        return ((places[piece] ^ inHandOf(seat)) | (flags[piece] & ACTED)) == 0;
    }

    /** Returns the first copy of a card in a zone, or -1. */
    public int find(Card card, int zone) {
        for (int piece = card.first(); piece < card.first() + card.copies(); piece++) {
            if (zone(piece) == zone) {
                return piece;
            }
        }
        return -1;
    }

    /** Returns the first copy of a card that a seat holds, or -1. */
    public int held(Card card, int seat) {
        for (int piece = card.first(); piece < card.first() + card.copies(); piece++) {
            if (holds(seat, piece)) {
                return piece;
            }
        }
        return -1;
    }

    public boolean is(int piece, int flag) {
        return (flags[piece] & flag) != 0;
    }

    public boolean anyIs(Card card, int flag) {
        for (int piece = card.first(); piece < card.first() + card.copies(); piece++) {
            if (is(piece, flag)) {
                return true;
            }
        }
        return false;
    }

    public void set(int piece, int flag, boolean on) {
        if ((flag & FLIPPED) != 0 && is(piece, FLIPPED) != on && inPlay(piece)) {
            active.toggleFaceUp(piece, holder(piece));
        }
        flags[piece] = (byte) (on ? flags[piece] | flag : flags[piece] & ~flag);
    }

    /** Takes a piece from wherever it is to a zone other than a deck or play. */
    public void move(int piece, int zone) {
        if (zone(piece) == DECK) {
            decks[card(piece).deck()].remove(card(piece).index());
        } else if (inPlay(piece)) {
            dequeue(piece);
        }
        place(piece, zone);
        set(piece, FLIPPED | ACTED | OF_CHAMBER, false);
    }

    public void play(int piece, int seat) {
        if (!inPlay(piece)) {
            move(piece, OUT);
        }
        place(piece, inHandOf(seat));
        set(piece, FOUND, true);
    }

    /** Discards a piece. Tiles, chamber cards and pieces with no deck are never drawn again. */
    public void discard(int piece) {
        Card card = card(piece);
        boolean returns = card.deck() >= 0 && card.kind() != CardKind.TILE && card.kind() != CardKind.CHAMBER;
        move(piece, returns ? DISCARDS : OUT);
    }

    /** Puts a piece in play at the end of a seat's queue. */
    public void enqueue(int piece, int seat) {
        dequeue(piece);
        play(piece, seat);
        if (queued == queue.length) {
            queue = Arrays.copyOf(queue, queued * 2);
        }
        queue[queued++] = (short) piece;
    }

    /** Gives each of two queued pieces the other's holder and place in the queue. */
    public void exchange(int one, int other) {
        for (int i = 0; i < queued; i++) {
            queue[i] = (short) (queue[i] == one ? other : queue[i] == other ? one : queue[i]);
        }
        byte place = places[one];
        place(one, places[other]);
        place(other, place);
        boolean acted = is(one, ACTED);
        set(one, ACTED, is(other, ACTED));
        set(other, ACTED, acted);
    }

    private void dequeue(int piece) {
        for (int i = 0; i < queued; i++) {
            if (queue[i] == piece) {
                System.arraycopy(queue, i + 1, queue, i, --queued - i);
                return;
            }
        }
    }

    public int queued() {
        return queued;
    }

    public int queue(int index) {
        return queue[index];
    }

    public Deck deck(int deck) {
        return decks[deck];
    }

    /** Builds and shuffles a deck from those of its pieces that are out of the game and pass a test. */
    public void build(int deck, int dungeon, Predicate<Card> member) {
        decks[deck].clear();
        // A dungeon's shuffles do not depend on how often the one before reshuffled.
        decks[deck].shuffles = dungeon << Short.SIZE;
        for (int piece : rules.deckPieces[deck]) {
            if (zone(piece) == OUT && member.test(card(piece))) {
                places[piece] = DECK;
                decks[deck].push(card(piece).index());
            }
        }
        decks[deck].shuffle(shuffler(), nextKey(decks[deck]));
    }

    /** Forgets a piece's zone and flags. Its deck must be built again. */
    public void putAway(int piece) {
        dequeue(piece);
        place(piece, OUT);
        flags[piece] = 0;
    }

    private long nextKey(Deck deck) {
        return Chance.key(dice.key(deck.stream), deck.shuffles++);
    }

    /** Draws the top piece, shuffling the discards into an empty deck first. Returns -1 if there is none. */
    public int draw(int deck) {
        Deck pile = decks[deck];
        if (pile.size() == 0) {
            for (int piece : rules.deckPieces[deck]) {
                if (zone(piece) == DISCARDS) {
                    places[piece] = DECK;
                    pile.push(card(piece).index());
                }
            }
            pile.shuffle(shuffler(), nextKey(pile));
        }
        return pile.size() == 0 ? -1 : drawn(pile.drawTop());
    }

    /** Draws the bottom piece, or returns -1. */
    public int drawBottom(int deck) {
        return decks[deck].size() == 0 ? -1 : drawn(decks[deck].drawBottom());
    }

    private int drawn(int card) {
        int piece = find(rules.cards[card], DECK);
        places[piece] = DRAWN;
        return piece;
    }

    /** Puts a piece in its deck below {@code under} cards, then shuffles the {@code among} cards that start there. */
    public void insert(int piece, int under, int among) {
        move(piece, OUT);
        places[piece] = DECK;
        Deck deck = decks[card(piece).deck()];
        int depth = Math.max(0, Math.min(under, deck.size() + 1 - among));
        deck.insert(card(piece).index(), depth);
        mix(card(piece).deck(), depth, among);
    }

    public void mix(int deck, int depth, int count) {
        if (count > 1) {
            decks[deck].mix(depth, Math.min(count, decks[deck].size() - depth), nextKey(decks[deck]));
        }
    }

    /** Moves cards to the tops of their decks, first on top, without the players' knowing. */
    public void stack(List<Card> cards) {
        int[] stacked = new int[decks.length];
        for (Card card : cards) {
            int aside = find(card, OUT);
            if (aside >= 0) {
                places[aside] = DECK;
                decks[card.deck()].addAtBottom(card.index());
            }
            stacked[card.deck()] += decks[card.deck()].raise(card.index(), stacked[card.deck()]) ? 1 : 0;
        }
    }
}
