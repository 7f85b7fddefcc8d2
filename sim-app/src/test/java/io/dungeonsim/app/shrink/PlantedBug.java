package io.dungeonsim.app.shrink;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.State;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.Rules;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** A real game with a bug, which is given the metrics after each call of one of the state's methods, and may throw. */
record PlantedBug<M, V, E>(GameType<M, V, E> real, String method, Consumer<Map<String, Integer>> bug)
        implements GameType<M, V, E> {
    @Override
    public String id() {
        return real.id();
    }

    @Override
    public String description() {
        return real.description();
    }

    @Override
    public RuleSchema schema() {
        return real.schema();
    }

    @Override
    @SuppressWarnings("unchecked")
    public Game<M, V, E> compile(Rules rules) {
        Game<M, V, E> game = real.compile(rules);
        return Game.of(this, rules, game.metrics(), () -> (State<M, V, E>) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {State.class}, new Buggy(this, game, game.newState())));
    }

    private record Buggy(PlantedBug<?, ?, ?> planted, Game<?, ?, ?> game, State<?, ?, ?> state)
            implements InvocationHandler {
        @Override
        public Object invoke(Object proxy, Method called, Object[] arguments) throws Throwable {
            if (called.getName().equals("copyFrom")) {
                arguments[0] = ((Buggy) Proxy.getInvocationHandler(arguments[0])).state;
            }
            try {
                Object result = called.invoke(state, arguments);
                if (called.getName().equals(planted.method)) {
                    planted.bug.accept(metrics());
                }
                return result;
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        }

        private Map<String, Integer> metrics() {
            int[] values = new int[game.metrics().size()];
            state.metrics(values);
            Map<String, Integer> named = new HashMap<>();
            for (int i = 0; i < values.length; i++) {
                named.put(game.metrics().get(i).name(), values[i]);
            }
            return named;
        }
    }
}
