package io.dungeonsim.cli.lab;

import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.Plain;
import io.dungeonsim.lab.Contrast;
import io.dungeonsim.simulation.Pairing;
import io.dungeonsim.statistics.Difference;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An arm against its baseline as data, for compare and impact alike. */
final class Contrasts {
    static final List<String> COLUMNS =
            List.of("difference", "difference-low", "difference-high", "p", "verdict", "seeds-gained", "seeds-lost");

    private Contrasts() {}

    static Json json(Arms arms, Contrast contrast) {
        Pairing pairing = contrast.pairing();
        return arms.json(contrast)
                .put("difference", contrast.difference())
                .put("verdict", contrast.verdict())
                .put("sentence", contrast.sentence())
                .put("metricDifferences", pairing.metrics())
                .put(
                        "flipped",
                        Json.object()
                                .put("gained", pairing.gained())
                                .put("lost", pairing.lost())
                                .put("gainedSeeds", Shown.seeds(pairing.gainedSeeds()))
                                .put("lostSeeds", Shown.seeds(pairing.lostSeeds())));
    }

    static void fill(Map<String, @Nullable Object> row, Arms arms, Contrast contrast) {
        fill(row, "difference", contrast.difference());
        row.put("p", contrast.difference().p());
        row.put("verdict", Plain.of(contrast.verdict()));
        row.put("seeds-gained", contrast.pairing().gained());
        row.put("seeds-lost", contrast.pairing().lost());
        row.putAll(arms.columns(contrast));
        contrast.pairing().metrics().forEach((name, difference) -> fill(row, name + "-difference", difference));
    }

    private static void fill(Map<String, @Nullable Object> row, String name, Difference difference) {
        row.put(name, difference.estimate());
        row.put(name + "-low", difference.low());
        row.put(name + "-high", difference.high());
    }
}
