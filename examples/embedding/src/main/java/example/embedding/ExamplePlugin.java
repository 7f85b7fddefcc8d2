package example.embedding;

import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategyPlugin;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;

/** Offers {@link LookAhead} for every game. */
public final class ExamplePlugin implements StrategyPlugin {
    @Override
    public List<StrategyType<?, ?>> strategies(String gameId) {
        return List.of(lookAhead());
    }

    static <M, V> StrategyType<M, V> lookAhead() {
        return StrategyType.<M, V>builder("look-ahead", (game, spec) -> new LookAhead<>(spec.integer("samples")))
                .description("tries each move in sampled worlds")
                .option(StrategyOption.integer("samples", 20, 1, 10_000, "worlds for each move"))
                .build();
    }
}
