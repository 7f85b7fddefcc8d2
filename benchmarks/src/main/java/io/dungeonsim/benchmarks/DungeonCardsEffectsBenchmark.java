package io.dungeonsim.benchmarks;

import io.dungeonsim.dungeoncards.DungeonCards;
import io.dungeonsim.rules.Rules;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Measures random play of Dungeon Cards with and without effects. Run it from the repository's root. */
@SuppressWarnings("NullAway.Init")
public class DungeonCardsEffectsBenchmark extends BenchmarkDefaults {
    /** None, a preset, or the file {@code examples/rules/dungeoncards-NAME.yaml}. */
    @Param({"none", "expanded", "shop", "monsters", "armoury"})
    public String cards;

    private GameRunner<?, ?, ?> runner;
    private long seed;

    @Setup
    public void setUp() {
        Rules rules = DungeonCards.type().schema().defaults();
        if (rules.schema().presets().containsKey(cards)) {
            rules = rules.withPreset(cards);
        } else if (!cards.equals("none")) {
            rules = rules.withFile(Path.of("examples/rules/dungeoncards-" + cards + ".yaml"));
        }
        runner = new GameRunner<>(DungeonCards.type().compile(rules), "random");
    }

    @Benchmark
    public int playout() {
        return runner.play(++seed);
    }
}
