package io.dungeonsim.simulation;

import com.google.common.base.CaseFormat;
import com.google.common.base.Splitter;
import com.google.common.primitives.Primitives;
import com.google.common.reflect.TypeToken;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * Picks out events: by words in their description, or by type and fields, as in {@code fought:damage>=10}. Types and
 * fields are the records and components of the game's sealed event type, in lower case with hyphens.
 */
final class EventPattern {
    private static final List<Class<?>> WHOLE_TYPES =
            List.of(Integer.class, Long.class, Short.class, Byte.class, OptionalInt.class);

    private final Predicate<Object> onEvent;
    private final String words;

    private final Object kind;

    private EventPattern(Object kind, Predicate<Object> onEvent, String words) {
        this.kind = kind;
        this.onEvent = onEvent;
        this.words = words;
    }

    static EventPattern ofWords(String words) {
        return new EventPattern(Object.class, event -> true, words.toLowerCase(Locale.ROOT));
    }

    /** Reads what stands in {@code count(...)}: a type with any fields, or {@code ~WORDS}. */
    static EventPattern of(String text, Game<?, ?, ?> game) {
        String bare = text.strip();
        if (!bare.startsWith("~")) {
            return ofType(bare, game);
        }
        if (bare.length() == 1) {
            throw new BadInputException("the words are missing after ~");
        }
        return ofWords(bare.substring(1).strip());
    }

    /** Returns a game as one that takes the events which an {@link EventArm} of it passes on. */
    @SuppressWarnings("unchecked") // It is only given its own events.
    static Game<?, ?, Object> hearing(Game<?, ?, ?> game) {
        return (Game<?, ?, Object>) game;
    }

    static EventPattern ofType(String text, Game<?, ?, ?> game) {
        List<String> parts = Splitter.on(':').limit(2).trimResults().splitToList(text);
        Map<String, Object> kinds = new TreeMap<>();
        collect(
                TypeToken.of(game.type().getClass())
                        .resolveType(GameType.class.getTypeParameters()[2])
                        .getRawType(),
                kinds);
        if (kinds.isEmpty()) {
            throw new BadInputException(
                    "this game's events have no types; search their text, as in event~dragon or count(~dragon)");
        }
        Object kind = named("event", parts.get(0), kinds);
        Predicate<Object> test = kind instanceof Class<?> type ? type::isInstance : kind::equals;
        if (parts.size() == 2) {
            for (String field : Splitter.on(',').split(parts.get(1))) {
                test = test.and(onField(kind, Relation.parse(field)));
            }
        }
        return new EventPattern(kind, test, "");
    }

    /** Returns what reads a field of the events that match. It must hold a whole number; an absent one is 0. */
    ToLongFunction<Object> wholeField(String name) {
        Method accessor = accessor(kind, name);
        if (!WHOLE_TYPES.contains(Primitives.wrap(accessor.getReturnType()))) {
            throw new BadInputException("the field " + Spelling.quote(name) + " is not a whole number");
        }
        return event -> {
            Object value = read(accessor, event);
            return value instanceof OptionalInt optional
                    ? optional.orElse(0)
                    : value instanceof Number number ? number.longValue() : 0;
        };
    }

    <E> boolean matches(Game<?, ?, E> game, E event) {
        return onEvent.test(event)
                && (words.isEmpty()
                        || (game.isLogged(event)
                                && game.describe(event).toLowerCase(Locale.ROOT).contains(words)));
    }

    // A kind of event is a record's class or an enum's constant.
    private static void collect(Class<?> type, Map<String, Object> kinds) {
        if (type.isEnum()) {
            for (Object constant : type.getEnumConstants()) {
                kinds.put(word(constant), constant);
            }
        } else if (type.isSealed()) {
            Arrays.stream(type.getPermittedSubclasses()).forEach(subtype -> collect(subtype, kinds));
        } else if (type.isRecord()) {
            kinds.put(CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, type.getSimpleName()), type);
        }
    }

    private static Predicate<Object> onField(Object kind, Relation relation) {
        Method accessor = accessor(kind, relation.name());
        Predicate<Object> onValue = onValue(Primitives.wrap(accessor.getReturnType()), relation);
        return event -> onValue.test(read(accessor, event));
    }

    private static Method accessor(Object kind, String name) {
        Map<String, Method> fields = new TreeMap<>();
        if (kind instanceof Class<?> type && type.isRecord()) {
            for (RecordComponent component : type.getRecordComponents()) {
                fields.put(
                        CaseFormat.LOWER_CAMEL.to(CaseFormat.LOWER_HYPHEN, component.getName()),
                        component.getAccessor());
            }
        }
        if (fields.isEmpty()) {
            throw new BadInputException("this event has no fields");
        }
        Method accessor = named("field", name, fields);
        if (!accessor.trySetAccessible()) {
            throw new BadInputException("this event's fields are not exported; search its text, as in event~dragon");
        }
        return accessor;
    }

    private static Object read(Method accessor, Object event) {
        try {
            return accessor.invoke(event);
        } catch (ReflectiveOperationException unreadable) {
            throw new IllegalStateException("cannot read " + accessor, unreadable);
        }
    }

    private static Predicate<Object> onValue(Class<?> type, Relation relation) {
        if (Number.class.isAssignableFrom(type)) {
            relation.needOrder();
            double wanted = Numbers.decimal(relation.value()).doubleValue();
            return value ->
                    value instanceof Number number && relation.holdsAt(Double.compare(number.doubleValue(), wanted));
        }
        relation.needEquality();
        String wanted = Spelling.fold(relation.value());
        List<String> known = type.isEnum()
                ? Arrays.stream(type.getEnumConstants()).map(EventPattern::word).toList()
                : type == Boolean.class ? List.of("false", "true") : List.of(wanted);
        if (!known.contains(wanted)) {
            throw new BadInputException(Spelling.unknown("value", relation.value(), known));
        }
        return value -> holds(value, wanted) != relation.isNegated();
    }

    private static boolean holds(Object value, String wanted) {
        if (value instanceof Optional<?> optional) {
            return optional.isPresent() && holds(optional.get(), wanted);
        }
        if (value instanceof Collection<?> items) {
            return items.stream().anyMatch(item -> holds(item, wanted));
        }
        return word(value).equals(wanted);
    }

    private static String word(Object value) {
        return Spelling.fold(value instanceof Enum<?> constant ? constant.name() : String.valueOf(value));
    }

    // Hyphens are ignored, so that a name may also be typed as it is in Java.
    private static <T> T named(String what, String name, Map<String, T> known) {
        String plain = Spelling.fold(name).replace("-", "");
        return known.entrySet().stream()
                .filter(entry -> entry.getKey().replace("-", "").equals(plain))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> new BadInputException(unknown(what, name, known.keySet())));
    }

    // Nothing else lists a game's events, so this message names them all.
    private static String unknown(String what, String name, Collection<String> known) {
        return Spelling.nearest(name, known).isPresent()
                ? Spelling.unknown(what, name, known)
                : "unknown " + what + " " + Spelling.quote(name) + "; choose from " + String.join(", ", known);
    }
}
