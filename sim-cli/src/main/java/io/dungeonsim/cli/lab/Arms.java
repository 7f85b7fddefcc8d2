package io.dungeonsim.cli.lab;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.cli.batch.RunData;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.lab.Variant;
import io.dungeonsim.strategy.StrategySpec;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The baseline of a lab command, and the way from any of its variants back to a command line. */
public record Arms(Setup<?, ?, ?> base) {
    /** Returns a variant's setup, compiled anew, so that a large grid need not keep its games. */
    public Setup<?, ?, ?> of(Variant variant) {
        return of(base, variant);
    }

    Lab lab() {
        return lab(base);
    }

    Json json(Trial trial) {
        return RunData.json(of(trial.variant()), trial.summary())
                .put("label", trial.variant().label());
    }

    Map<String, @Nullable Object> columns(Trial trial) {
        return RunData.columns(of(trial.variant()), trial.summary());
    }

    private static <M, V, E> Lab lab(Setup<M, V, E> setup) {
        return Lab.of(setup.game(), setup.strategy(), setup::parseStrategy)
                .presets(presets -> setup.underPresets(presets).rules());
    }

    @SuppressWarnings("unchecked") // The variant's strategy was read by this setup, for this game.
    private static <M, V, E> Setup<M, V, E> of(Setup<M, V, E> setup, Variant variant) {
        return variant.presets()
                .map(setup::underPresets)
                .orElse(setup)
                .with(setup.type().compile(variant.rules()), (StrategySpec<M, V>) variant.strategy());
    }
}
