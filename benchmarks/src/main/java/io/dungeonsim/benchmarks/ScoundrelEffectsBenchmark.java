package io.dungeonsim.benchmarks;

import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.scoundrel.ScoundrelRules;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Measures random play of Scoundrel with and without written effects. Run it from the repository's root. */
@SuppressWarnings("NullAway.Init")
public class ScoundrelEffectsBenchmark extends BenchmarkDefaults {
    /** The file {@code examples/rules/scoundrel-NAME.yaml}, or none. */
    @Param({"none", "house", "town", "monsters"})
    public String example;

    private GameRunner<?, ?, ?> runner;
    private long seed;

    @Setup
    public void setUp() {
        ScoundrelRules rules = ScoundrelRules.official();
        if (!example.equals("none")) {
            rules = rules.withFile(Path.of("examples/rules/scoundrel-" + example + ".yaml"));
        }
        runner = new GameRunner<>(Scoundrel.game(rules), "random");
    }

    @Benchmark
    public int playout() {
        return runner.play(++seed);
    }
}
