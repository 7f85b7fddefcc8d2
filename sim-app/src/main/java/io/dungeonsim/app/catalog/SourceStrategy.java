package io.dungeonsim.app.catalog;

import com.google.common.reflect.TypeToken;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.strategy.ClairvoyantStrategy;
import io.dungeonsim.strategy.Strategy;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.strategy.StrategyType;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A strategy compiled from one source file. Each worker gets its own instance. */
final class SourceStrategy {
    private final String file;
    private final Class<?> implementation;
    private final Constructor<?> constructor;
    private final StrategyType<?, ?> type;

    private SourceStrategy(String file, Class<?> implementation) {
        this.file = file;
        this.implementation = implementation;
        constructor = constructor(file, implementation);
        type = declare(file);
    }

    /** Finds the strategy among a file's compiled classes. */
    static SourceStrategy load(String file, Map<String, byte[]> classes, ClassLoader parent) {
        Loader loader = new Loader(classes, parent);
        List<Class<?>> found = new ArrayList<>();
        for (String name : classes.keySet()) {
            Class<?> candidate = loader.define(name);
            boolean plays =
                    Strategy.class.isAssignableFrom(candidate) || ClairvoyantStrategy.class.isAssignableFrom(candidate);
            if (plays && candidate.getEnclosingClass() == null && !Modifier.isAbstract(candidate.getModifiers())) {
                found.add(candidate);
            }
        }
        if (found.size() > 1) {
            found.removeIf(candidate -> !Modifier.isPublic(candidate.getModifiers()));
        }
        if (found.size() != 1) {
            throw new BadInputException(
                    file + " needs one public top-level class that implements " + Strategy.class.getName());
        }
        return new SourceStrategy(file, found.get(0));
    }

    /** Returns this strategy for a game, with options written {@code :mistakes=5%}, or none. */
    @SuppressWarnings("unchecked") // The types are compared first.
    <M, V> StrategySpec<M, V> select(GameType<M, V, ?> game, String options) {
        requireSameTypes(game);
        StrategySpec<M, V> spec = StrategySpec.of((StrategyType<M, V>) type);
        return options.isEmpty() ? spec : spec.withOptions(options.substring(1));
    }

    // A bot for another game would otherwise crash every game with a failed cast.
    private void requireSameTypes(GameType<?, ?, ?> game) {
        Class<?> contract = type.isClairvoyant() ? ClairvoyantStrategy.class : Strategy.class;
        for (int i = 0; i < 2; i++) {
            Class<?> expected = argument(implementation, contract, i);
            Class<?> offered = argument(game.getClass(), GameType.class, i);
            if (offered != Object.class && !expected.isAssignableFrom(offered)) {
                throw new BadInputException(file + " cannot play " + game.id() + ": it is written for "
                        + expected.getSimpleName() + ", not " + offered.getSimpleName());
            }
        }
    }

    private static Class<?> argument(Class<?> type, Class<?> generic, int index) {
        return TypeToken.of(type)
                .resolveType(generic.getTypeParameters()[index])
                .getRawType();
    }

    @SuppressWarnings("unchecked") // See select.
    private <M, V> StrategyType<M, V> declare(String name) {
        StrategyType.Builder<M, V> builder = ClairvoyantStrategy.class.isAssignableFrom(implementation)
                ? StrategyType.clairvoyantBuilder(name, (game, spec) -> (ClairvoyantStrategy<M, V>) create(game))
                : StrategyType.builder(name, (game, spec) -> (Strategy<M, V>) create(game));
        return builder.description("compiled from " + file).build();
    }

    private Object create(Game<?, ?, ?> game) {
        try {
            return constructor.getParameterCount() == 0 ? constructor.newInstance() : constructor.newInstance(game);
        } catch (InvocationTargetException thrown) {
            throw new IllegalStateException("the constructor in " + file + " threw " + thrown.getCause(), thrown);
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static Constructor<?> constructor(String file, Class<?> implementation) {
        for (List<?> wanted : List.<List<?>>of(List.of(Game.class), List.of())) {
            for (Constructor<?> candidate : implementation.getDeclaredConstructors()) {
                if (List.of(candidate.getParameterTypes()).equals(wanted)) {
                    candidate.setAccessible(true);
                    return candidate;
                }
            }
        }
        throw new BadInputException(
                file + ": " + implementation.getSimpleName() + " needs a constructor that takes nothing, or a Game");
    }

    /** Prefers the file's own classes, so that one named like a class on the class path is still the one that runs. */
    private static final class Loader extends ClassLoader {
        private final Map<String, byte[]> classes;

        Loader(Map<String, byte[]> classes, ClassLoader parent) {
            super(parent);
            this.classes = classes;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return classes.containsKey(name) ? define(name) : super.loadClass(name, resolve);
        }

        synchronized Class<?> define(String name) {
            Class<?> loaded = findLoadedClass(name);
            byte[] bytes = HaltCalls.redirect(classes.getOrDefault(name, new byte[0]));
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
