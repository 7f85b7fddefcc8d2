package io.dungeonsim.effect;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/** Reads one selector: a noun, with a pick and any filters, in any order. */
final class SelectorReader<S> {
    static final List<String> OWN_WORDS = List.of("self", "target", "each", "one", "random", "not", "other", "except");

    private final Vocabulary<S> words;
    private final Phrase phrase;
    private final Set<String> reads;
    private final Collection<String> alsoKnown;
    private final List<String> written = new ArrayList<>();

    /** The game's words that the selector uses are added to {@code reads}. A misspelling may be of {@code alsoKnown}. */
    SelectorReader(Vocabulary<S> words, Phrase phrase, Set<String> reads, Collection<String> alsoKnown) {
        this.words = words;
        this.phrase = phrase;
        this.reads = reads;
        this.alsoKnown = alsoKnown;
    }

    Selector<S> read() {
        String pick = "";
        ToLongBiFunction<S, Frame> noun = null;
        List<ToLongBiFunction<S, Frame>> filters = new ArrayList<>();
        while (phrase.continuesTerm()) {
            String word = take("a word");
            ToLongBiFunction<S, Frame> named = noun(word);
            if (isPick(word) && pick.isEmpty()) {
                pick = word;
            } else if (named == null) {
                filters.add(filter(word));
            } else if (noun == null) {
                noun = named;
            } else {
                throw new BadInputException(Spelling.quote(word) + " is a second noun; a selector has one");
            }
        }
        if (noun == null) {
            List<String> nouns = nouns();
            throw new BadInputException("a noun is missing, such as "
                    + String.join(", ", nouns.subList(0, Math.min(5, nouns.size()))));
        }
        ToLongBiFunction<S, Frame> places = noun;
        for (ToLongBiFunction<S, Frame> filter : filters) {
            ToLongBiFunction<S, Frame> before = places;
            places = (game, frame) -> before.applyAsLong(game, frame) & filter.applyAsLong(game, frame);
        }
        Vocabulary.Score<S> score = words.picks.get(pick);
        return new Selector<>(
                String.join(" ", written),
                pick.equals("one")
                        ? Selector.Pick.ONE
                        : pick.equals("random") ? Selector.Pick.RANDOM : Selector.Pick.EACH,
                score == null ? places : lowest(places, score));
    }

    private String take(String wanted) {
        String word = phrase.take(wanted);
        written.add(word);
        if (words.isSelectorWord(word)) {
            reads.add(word);
        }
        return word;
    }

    private boolean isPick(String word) {
        return word.equals("each") || word.equals("one") || word.equals("random") || words.picks.containsKey(word);
    }

    private @Nullable ToLongBiFunction<S, Frame> noun(String word) {
        return switch (word) {
            case "self" -> (game, frame) -> Selector.setOf(frame.self);
            case "target" -> (game, frame) -> Selector.setOf(frame.target);
            default -> words.nouns.get(word);
        };
    }

    private ToLongBiFunction<S, Frame> linkedNoun() {
        String word = take("a noun");
        ToLongBiFunction<S, Frame> noun = noun(word);
        if (noun == null) {
            throw new BadInputException(Spelling.unknown("noun", word, nouns()));
        }
        return noun;
    }

    private List<String> nouns() {
        List<String> nouns = new ArrayList<>(List.of("self", "target"));
        nouns.addAll(words.nouns.keySet());
        return nouns;
    }

    private ToLongBiFunction<S, Frame> filter(String word) {
        if (word.equals("other")) {
            return (game, frame) -> ~Selector.setOf(frame.self);
        }
        if (word.equals("not") || word.equals("except")) {
            ToLongBiFunction<S, Frame> left = word.equals("not") ? filter(take("a filter")) : linkedNoun();
            return (game, frame) -> ~left.applyAsLong(game, frame);
        }
        Vocabulary.Relation<S> relation = words.relations.get(word);
        if (relation != null) {
            return related(relation);
        }
        ToLongBiFunction<S, Frame> filter = words.filters.getOrDefault(word, noun(word));
        if (filter != null) {
            return filter;
        }
        if (isPick(word) || alsoKnown.contains(word)) {
            throw new BadInputException(Spelling.quote(word) + " does not belong here");
        }
        List<String> known = new ArrayList<>(alsoKnown);
        known.addAll(words.selectorWords());
        throw new BadInputException(Spelling.unknown("word", word, known));
    }

    private ToLongBiFunction<S, Frame> related(Vocabulary.Relation<S> relation) {
        ToLongBiFunction<S, Frame> from;
        if (phrase.peek().equals("to") || phrase.peek().equals("of")) {
            take("a link");
            from = linkedNoun();
        } else {
            from = (game, frame) -> Selector.setOf(frame.self);
        }
        return (game, frame) -> {
            long found = 0;
            for (long rest = from.applyAsLong(game, frame); rest != 0; rest &= rest - 1) {
                found |= relation.from(game, Long.numberOfTrailingZeros(rest));
            }
            return found;
        };
    }

    private static <S> ToLongBiFunction<S, Frame> lowest(ToLongBiFunction<S, Frame> places, Vocabulary.Score<S> score) {
        return (game, frame) -> {
            long best = 0;
            int least = 0;
            for (long rest = places.applyAsLong(game, frame); rest != 0; rest &= rest - 1) {
                int value = score.of(game, frame, Long.numberOfTrailingZeros(rest));
                if (best == 0 || value < least) {
                    best = rest & -rest;
                    least = value;
                }
            }
            return best;
        };
    }
}
