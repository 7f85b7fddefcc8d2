package io.dungeonsim.ashardalon.internal.compiler;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Looks up cards, decks and tags by name while the rules are compiled. */
final class CardCatalog {
    final Map<String, Card> cards = new LinkedHashMap<>();
    final List<String> decks = new ArrayList<>(Decks.NAMES);
    final List<String> labels = new ArrayList<>();
    final List<String> tags = new ArrayList<>();
    final List<Card> reserved = new ArrayList<>();
    final PlayedChambers playedChambers = new PlayedChambers();

    /** Returns the card that a node names, which must be of a sort. */
    Card card(Node name, String sort, Predicate<Card> test) {
        return name.as(id -> card(id, sort, test));
    }

    Card card(String id, String sort, Predicate<Card> test) {
        Card card = cards.get(Spelling.fold(id));
        if (card == null || !test.test(card)) {
            throw new BadInputException(Spelling.unknown(
                    sort, id, where(test).stream().map(known -> known.id()).collect(toUnmodifiableList())));
        }
        return card;
    }

    Card card(Node name, CardKind kind) {
        return card(name, Spelling.fold(kind.name()), card -> card.kind() == kind);
    }

    List<Card> where(Predicate<Card> test) {
        return cards.values().stream().filter(test).collect(toUnmodifiableList());
    }

    /** Returns the names of the families of chamber tiles. */
    List<String> families() {
        return decks.subList(Decks.NAMES.size(), decks.size());
    }

    long declareTag(Node tag) {
        if (!tags.contains(tag.word())) {
            if (tags.size() == Long.SIZE) {
                throw tag.error("there can be at most " + Long.SIZE + " different tags");
            }
            tags.add(tag.word());
        }
        return tag(tag.word());
    }

    long tag(String name) {
        if (!tags.contains(Spelling.fold(name))) {
            throw new BadInputException(Spelling.unknown("tag", name, tags));
        }
        return 1L << tags.indexOf(Spelling.fold(name));
    }

    long tags(Node names) {
        long all = 0;
        for (Node name : names.items()) {
            all |= name.as(this::tag);
        }
        return all;
    }

    static int intern(List<String> names, String name) {
        if (!names.contains(name)) {
            names.add(name);
        }
        return names.indexOf(name);
    }

    /** Reads faces of the die, such as {@code 7} or {@code 1-4}, as bits. */
    static long faces(String written) {
        int dash = written.indexOf('-');
        int low = (int) Numbers.whole(dash < 0 ? written : written.substring(0, dash), 1, Dice.FACES);
        int high = (int) Numbers.whole(written.substring(dash + 1), low, Dice.FACES);
        return Bits.below(high + 1) & ~Bits.below(low);
    }
}
