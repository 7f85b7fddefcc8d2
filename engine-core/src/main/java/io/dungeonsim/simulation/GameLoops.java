package io.dungeonsim.simulation;

import com.google.common.base.Throwables;
import io.dungeonsim.game.Game;
import io.dungeonsim.strategy.Bot;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives each game its own copy of the class {@link GameLoop}. The JIT profiles a call site once for all its callers, so
 * a loop that had seen several games' states would no longer inline any of them.
 */
final class GameLoops {
    private static final AtomicBoolean ORIGINAL_TAKEN = new AtomicBoolean();

    // The first game gets the class itself, so a process that plays only one pays nothing.
    private static final ClassValue<Class<?>> LOOPS = new ClassValue<>() {
        @Override
        protected Class<?> computeValue(Class<?> game) {
            return ORIGINAL_TAKEN.getAndSet(true) ? copy() : GameLoop.class;
        }
    };

    private GameLoops() {}

    static <M, V, E> Arm.Worker start(Game<M, V, E> game, Bot<M, V> bot, @Nullable Consumer<? super E> events) {
        Class<?> loop = LOOPS.get(game.getClass());
        if (loop == GameLoop.class) {
            return new GameLoop<>(game, bot, events);
        }
        try {
            return (Arm.Worker) loop.getDeclaredConstructor(Game.class, Bot.class, Consumer.class)
                    .newInstance(game, bot, events);
        } catch (InvocationTargetException thrown) {
            // A game must crash the same way whichever copy plays it.
            Throwables.throwIfUnchecked(thrown.getTargetException());
            throw new IllegalStateException(thrown);
        } catch (ReflectiveOperationException unusable) {
            return new GameLoop<>(game, bot, events);
        }
    }

    // Where classes cannot be read or defined, as in a native image, games share the one loop and run a little slower.
    private static Class<?> copy() {
        try (InputStream code = GameLoop.class.getResourceAsStream(GameLoop.class.getSimpleName() + ".class")) {
            return code == null
                    ? GameLoop.class
                    : MethodHandles.lookup()
                            .defineHiddenClass(code.readAllBytes(), true)
                            .lookupClass();
        } catch (IOException | IllegalAccessException | RuntimeException | LinkageError unsupported) {
            return GameLoop.class;
        }
    }
}
