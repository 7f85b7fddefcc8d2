package io.dungeonsim.scoundrel.internal.scripted;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.scoundrel.internal.state.SharedRules;
import java.util.Arrays;

/**
 * The face-down cards: first those never dealt, then the groups that were fled or buried. Effects can add to it. A seed
 * deals it as it deals the packed deck, so that rules with and without effects can be compared on the same shuffles.
 */
public final class DrawPile {
    /** The most cards that it can hold. */
    static final int MOST = 2000;

    // Marks the last card of a group.
    private static final int GROUP_END = Codes.CARDS;

    private final ScriptedRules rules;
    private int[] cards;
    private int top;
    private int end;
    private int unseen;
    private int drawn;
    private int threat;
    private long seed;
    private long key;
    private long history;
    private boolean shuffling;

    DrawPile(ScriptedRules rules) {
        this.rules = rules;
        cards = new int[2 * (rules.deck.length + Table.ROOM_PLACES)];
    }

    public int size() {
        return end - top;
    }

    /** Returns the number of cards never dealt. */
    public int unseen() {
        return unseen;
    }

    /** Returns the card at a depth. The unseen cards are not in dealing order. */
    public int card(int depth) {
        return cards[top + depth] & ~GROUP_END;
    }

    /** Given the depth of a card in a group, returns the depth just past the group's end. */
    public int endOfGroup(int depth) {
        int last = top + depth;
        while ((cards[last] & GROUP_END) == 0) {
            last++;
        }
        return last + 1 - top;
    }

    /** Returns the sum of the monsters' values. */
    public int threat() {
        return threat;
    }

    /** Returns a hash of what the player has seen go in and out. Within a game, equal hashes mean equal knowledge. */
    public long history() {
        return history;
    }

    void reset(long newSeed) {
        seed = newSeed;
        shuffling = rules.switches.shuffle;
        history = 0;
        fill(1);
    }

    /** Replaces the cards with those of a new dungeon. */
    void fill(int dungeon) {
        System.arraycopy(rules.deck, 0, cards, 0, rules.deck.length);
        top = 0;
        end = rules.deck.length;
        unseen = end;
        drawn = 0;
        threat = rules.deckThreat;
        reseed(seed, dungeon);
        note(-dungeon);
    }

    void copyFrom(DrawPile other) {
        top = 0;
        end = 0;
        reserve(other.size());
        System.arraycopy(other.cards, other.top, cards, 0, other.size());
        end = other.size();
        unseen = other.unseen;
        drawn = other.drawn;
        threat = other.threat;
        seed = other.seed;
        key = other.key;
        history = other.history;
        shuffling = other.shuffling;
    }

    int draw() {
        int card = cards[top];
        if (unseen > 0) {
            if (shuffling) {
                int from = top + Chance.below(key, drawn, unseen);
                int chosen = cards[from];
                cards[from] = card;
                card = chosen;
            }
            drawn++;
            unseen--;
        }
        top++;
        card &= ~GROUP_END;
        threat -= rules.threats[card];
        note(card);
        return card;
    }

    /** Adds a card to the unseen ones. In a deck that is not shuffled, it is the last of them. */
    void shuffleIn(int card) {
        reserve(1);
        System.arraycopy(cards, top + unseen, cards, top + unseen + 1, size() - unseen);
        cards[top + unseen++] = card;
        end++;
        threat += rules.threats[card];
        note(card + Codes.CARDS);
    }

    /** Puts cards at the bottom as one group. Its shuffle depends on the number of earlier flees. */
    void putUnder(int[] group, int from, int count, int earlierFlees) {
        reserve(count);
        for (int i = 0; i < count; i++) {
            cards[end + i] = group[from + i];
            threat += rules.threats[group[from + i]];
            note(group[from + i] + (2 + i) * Codes.CARDS);
        }
        if (rules.switches.fleeShuffled) {
            shuffle(end, count, SharedRules.fleeKey(seed, earlierFlees), 0);
        }
        end += count;
        cards[end - 1] |= GROUP_END;
    }

    /** Reshuffles the cards whose order the player does not know. */
    void resample(long newSeed, int dungeon) {
        reseed(newSeed, dungeon);
        shuffling = true;
        Arrays.sort(cards, top, top + unseen);
        for (int start = unseen; rules.switches.fleeShuffled && start < size(); ) {
            int stop = endOfGroup(start);
            cards[top + stop - 1] &= ~GROUP_END;
            Arrays.sort(cards, top + start, top + stop);
            // Negative draw numbers keep clear of those of the unseen cards.
            shuffle(top + start, stop - start, key, start - 2L * MOST);
            cards[top + stop - 1] |= GROUP_END;
            start = stop;
        }
    }

    /** Writes all that decides which cards are dealt from now on, given the seed and the number of flees. */
    void writeTo(PositionKey out) {
        out.add(size()).add(unseen).add(unseen > 0 ? drawn : 0);
        for (int depth = 0; depth < size(); depth++) {
            out.add(card(depth));
        }
    }

    private void reseed(long newSeed, int dungeon) {
        seed = newSeed;
        key = SharedRules.deckKey(seed);
        if (dungeon > 1) {
            key = Chance.key(key, dungeon);
        }
    }

    private void shuffle(int from, int count, long shuffleKey, long firstDraw) {
        for (int i = 0; i < count - 1; i++) {
            int other = from + i + Chance.below(shuffleKey, firstDraw + i, count - i);
            int card = cards[other];
            cards[other] = cards[from + i];
            cards[from + i] = card;
        }
    }

    private void note(int change) {
        history = (history + change) * 0x9e3779b97f4a7c15L;
    }

    private void reserve(int more) {
        if (end + more > cards.length) {
            int[] old = cards;
            cards = 2 * (size() + more) > old.length ? new int[2 * (size() + more)] : old;
            System.arraycopy(old, top, cards, 0, size());
            end -= top;
            top = 0;
        }
    }
}
