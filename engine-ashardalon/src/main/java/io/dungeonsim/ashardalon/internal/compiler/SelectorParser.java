package io.dungeonsim.ashardalon.internal.compiler;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Landing;
import io.dungeonsim.ashardalon.internal.effects.Nearness;
import io.dungeonsim.ashardalon.internal.effects.Noun;
import io.dungeonsim.ashardalon.internal.effects.Place;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.effect.Phrase;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a selector: one noun, with a way to pick and any filters, in any order, as in {@code nearest hero within 1}. */
final class SelectorParser {
    private static final List<String> PICKS =
            List.of("any", "each", "one", "maybe", "nearest", "farthest", "healthiest", "weakest", "emptiest");
    private static final List<String> LINKS =
            List.of("within", "on", "next-to", "adjacent", "is", "except", "with", "without", "tagged", "not", "from");
    private static final List<String> LANDINGS =
            List.of("scorch", "square", "centre", "edge", "desk", "beside", "spot", "clear");

    private final CardScope scope;
    private final Phrase words;
    // A filter's meaning depends on whether the noun, which may come later, is of tiles.
    private final List<Function<Boolean, Selector.Filter>> filters = new ArrayList<>();
    private Selector.Pick pick = Selector.Pick.ANY;
    private Noun origin = Noun.SELF;
    private boolean ranged;

    SelectorParser(CardScope scope, Phrase words) {
        this.scope = scope;
        this.words = words;
    }

    static List<String> picksAndFilters() {
        return Stream.of(PICKS, LINKS, SelectorAdjectives.OF_FIGURES.keySet(), SelectorAdjectives.OF_TILES.keySet())
                .flatMap(Collection::stream)
                .collect(toUnmodifiableList());
    }

    /** Reads {@code beside FIGURES}, {@code KIND of TILES} or just tiles. */
    Place readPlace() {
        Landing landing = Landing.SCORCH;
        if (LANDINGS.contains(words.peek())) {
            landing = Landing.values()[LANDINGS.indexOf(words.take("a place"))];
            words.accept("of");
        }
        Selector selector = read();
        if (selector.isTiles() == landing.isByFigures()) {
            throw new BadInputException(
                    selector.isTiles()
                            ? "beside, spot and clear go with figures, not tiles"
                            : "a place is on tiles, such as 'tile on target', or 'beside' a figure");
        }
        return new Place(landing, selector);
    }

    Selector read() {
        Noun noun = null;
        while (words.continuesTerm()) {
            String word = words.take("a word");
            Noun named = SelectorNouns.find(scope, word);
            // A designer's card may be called weakest, which was not always a pick.
            boolean isPick = PICKS.contains(word) && (named == null || !word.equals("weakest"));
            if (isPick && pick == Selector.Pick.ANY) {
                pick = Selector.Pick.values()[PICKS.indexOf(word)];
            } else if (word.equals("from")) {
                origin = noun();
            } else if (named == null || isFilter(word)) {
                filters.add(filter(word));
            } else if (noun == null) {
                noun = named;
            } else if (!word.equals("tile") || !noun.isTiles()) {
                throw new BadInputException(
                        Spelling.quote(word) + " is a second noun; link it, as in 'on " + word + "'");
            }
        }
        if (noun == null) {
            throw new BadInputException("a noun is missing, such as hero, monster, self or tile");
        }
        return build(noun);
    }

    private Selector build(Noun noun) {
        boolean tiles = noun.isTiles();
        if (tiles ? pick.goesByHp() : pick == Selector.Pick.EMPTIEST) {
            throw new BadInputException(
                    Spelling.fold(pick.name()) + " does not go with " + (tiles ? "tiles" : "figures"));
        }
        List<Selector.Filter> compiled = new ArrayList<>();
        filters.forEach(filter -> compiled.add(filter.apply(tiles)));
        return new Selector(pick, noun, compiled, ranged, origin);
    }

    private static boolean isFilter(String word) {
        return LINKS.contains(word)
                || SelectorAdjectives.OF_FIGURES.containsKey(word)
                || SelectorAdjectives.OF_TILES.containsKey(word);
    }

    private Noun noun() {
        String word = words.take("a noun");
        Noun noun = SelectorNouns.find(scope, word);
        if (noun == null) {
            throw new BadInputException(Spelling.unknown("noun", word, SelectorNouns.words(scope.catalog())));
        }
        return noun;
    }

    private Function<Boolean, Selector.Filter> filter(String word) {
        return switch (word) {
            case "not" -> negated(filter(words.take("a filter")));
            case "within" -> {
                int steps = scope.number(words.take("a number of tiles"), 0, Board.MAX_TILES);
                yield range(words.accept("of") ? noun() : Noun.SELF, steps);
            }
            case "on" -> range(noun(), 0);
            case "next-to" -> nextTo(noun());
            case "adjacent" -> adjacent(words.accept("to") ? noun() : Noun.SELF);
            case "is" -> same(noun());
            case "except" -> negated(same(noun()));
            case "with" -> with();
            case "without" -> negated(with());
            case "tagged" -> {
                long tag = scope.catalog().tag(words.take("a tag"));
                yield only(
                        false,
                        word,
                        SelectorAdjectives.each((position, frame, one) ->
                                (position.figures.card(one).tags() & tag) != 0));
            }
            default -> adjective(word);
        };
    }

    private Function<Boolean, Selector.Filter> adjective(String word) {
        Selector.Filter filter =
                SelectorAdjectives.OF_FIGURES.getOrDefault(word, SelectorAdjectives.OF_TILES.get(word));
        if (filter != null) {
            return only(SelectorAdjectives.OF_TILES.containsKey(word), word, filter);
        }
        if (PICKS.contains(word) || word.equals("from") || NumberWords.words().contains(word)) {
            throw new BadInputException(Spelling.quote(word) + " does not belong here");
        }
        List<String> known = Stream.of(picksAndFilters(), SelectorNouns.words(scope.catalog()), NumberWords.words())
                .flatMap(Collection::stream)
                .collect(toUnmodifiableList());
        throw new BadInputException(Spelling.unknown("word", word, known));
    }

    private static Function<Boolean, Selector.Filter> only(boolean ofTiles, String word, Selector.Filter filter) {
        return tiles -> {
            if (tiles != ofTiles) {
                throw new BadInputException(Spelling.quote(word) + " goes with " + (ofTiles ? "tiles" : "figures"));
            }
            return filter;
        };
    }

    private static Function<Boolean, Selector.Filter> negated(Function<Boolean, Selector.Filter> positive) {
        return tiles -> {
            Selector.Filter filter = positive.apply(tiles);
            return (position, frame, set) -> set & ~filter.keep(position, frame, set);
        };
    }

    private Function<Boolean, Selector.Filter> range(Noun anchor, int steps) {
        ranged = true;
        return within(anchor, steps);
    }

    private static Function<Boolean, Selector.Filter> within(Noun anchor, int steps) {
        return tiles -> new Nearness.Within(anchor, steps, tiles);
    }

    private static Function<Boolean, Selector.Filter> nextTo(Noun anchor) {
        return tiles -> new Nearness.NextTo(anchor, tiles);
    }

    private Function<Boolean, Selector.Filter> adjacent(Noun anchor) {
        ranged = true;
        return only(false, "adjacent", new Nearness.Adjacent(anchor));
    }

    private static Function<Boolean, Selector.Filter> same(Noun noun) {
        return only(noun.isTiles(), "is", (position, frame, set) -> set & noun.members(position, frame));
    }

    // A tile with a figure or a token on it, or a hero with a token.
    private Function<Boolean, Selector.Filter> with() {
        String word = words.peek();
        Function<Boolean, Selector.Filter> holding = within(noun(), 0);
        return tiles -> {
            if (tiles) {
                return holding.apply(true);
            }
            Card token = scope.catalog().card(word, "token", card -> card.kind() == CardKind.TOKEN);
            return (position, frame, set) -> set & position.tokens.bearers(token.first());
        };
    }
}
