package io.dungeonsim.simulation;

import com.google.common.base.Splitter;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Something that a search asks of a game: about its outcome, its cause, a metric, or how often an event happened. */
final class Condition {
    private static final List<String> OUTCOMES = List.of("won", "lost", "unfinished", "crashed");
    private static final Pattern COUNT = Pattern.compile("(?i)count ?\\((.+)\\)([^()]*)");

    private final String text;
    private final Predicate<Result> onResult;
    private final @Nullable EventPattern events;
    private final IntPredicate onEventCount;

    private Condition(String text, Predicate<Result> onResult, @Nullable EventPattern events, IntPredicate onCount) {
        this.text = text;
        this.onResult = onResult;
        this.events = events;
        onEventCount = onCount;
    }

    static Condition parse(String written, Arm arm) {
        String text = Spelling.tidy(written);
        try {
            return read(text, arm);
        } catch (BadInputException problem) {
            throw new BadInputException("condition " + Spelling.quote(text) + ": " + problem.getMessage(), problem);
        }
    }

    String text() {
        return text;
    }

    boolean isAboutEvents() {
        return events != null;
    }

    <E> boolean counts(Game<?, ?, E> game, E event) {
        return events != null && events.matches(game, event);
    }

    boolean holds(Result result, int eventsCounted) {
        return onResult.test(result) && onEventCount.test(eventsCounted);
    }

    private static Condition read(String text, Arm arm) {
        Matcher counted = COUNT.matcher(text);
        if (counted.matches()) {
            IntPredicate onCount = onNumber(Relation.parse("count" + counted.group(2)));
            return new Condition(text, result -> true, EventPattern.of(counted.group(1), game(arm)), onCount);
        }
        Relation relation = Relation.parse(text);
        if (Spelling.same(relation.name(), "event")) {
            Game<?, ?, ?> game = game(arm);
            if (!relation.isTextSearch()) {
                relation.needEquality();
            }
            EventPattern events = relation.isTextSearch()
                    ? EventPattern.ofWords(relation.value())
                    : EventPattern.ofType(relation.value(), game);
            return new Condition(text, result -> true, events, count -> (count == 0) == relation.isNegated());
        }
        return new Condition(text, onResult(relation, new MetricLayout(arm)), null, count -> true);
    }

    private static Predicate<Result> onResult(Relation relation, MetricLayout layout) {
        String name = Spelling.fold(relation.name());
        if (name.equals("outcome")) {
            List<String> wanted = alternatives(relation);
            for (String outcome : wanted) {
                if (!OUTCOMES.contains(outcome)) {
                    throw new BadInputException(Spelling.unknown("outcome", outcome, OUTCOMES));
                }
            }
            return result -> result.ending != Result.UNSET
                    && wanted.contains(OUTCOMES.get(result.ending)) != relation.isNegated();
        }
        if (name.equals("cause")) {
            List<String> wanted = alternatives(relation);
            return result -> result.ending != Result.UNSET
                    && wanted.contains(Spelling.fold(result.causeIfAny())) != relation.isNegated();
        }
        if (layout.names().stream().noneMatch(metric -> Spelling.same(metric, name))) {
            List<String> known = new ArrayList<>(List.of("outcome", "cause", "event"));
            known.addAll(layout.names());
            throw new BadInputException(Spelling.unknown("name", relation.name(), known));
        }
        int slot = layout.slot(name);
        IntPredicate onValue = onNumber(relation);
        return result -> result.ending != Result.CRASHED && onValue.test(result.metrics()[slot]);
    }

    private static List<String> alternatives(Relation relation) {
        relation.needEquality();
        List<String> words = Splitter.on(',')
                .splitToStream(relation.value())
                .map(Spelling::fold)
                .toList();
        if (words.contains("")) {
            throw new BadInputException("a value is missing beside a comma");
        }
        return words;
    }

    private static IntPredicate onNumber(Relation relation) {
        relation.needOrder();
        List<String> ends = Splitter.on("..").limit(2).splitToList(relation.value());
        long low = Numbers.whole(ends.get(0), Integer.MIN_VALUE, Integer.MAX_VALUE);
        if (ends.size() == 1) {
            return value -> relation.holdsAt(Long.compare(value, low));
        }
        relation.needEquality();
        long high = Numbers.whole(ends.get(1), low, Integer.MAX_VALUE);
        return value -> (low <= value && value <= high) != relation.isNegated();
    }

    private static Game<?, ?, ?> game(Arm arm) {
        if (arm instanceof EventArm<?, ?> playing) {
            return playing.game();
        }
        throw new BadInputException("only a game has events");
    }
}
