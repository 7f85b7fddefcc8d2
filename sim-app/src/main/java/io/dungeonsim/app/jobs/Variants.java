package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.lab.Contrast;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.lab.Variant;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Pairing;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Optional;

/** Holds the baseline of a lab's question, and turns each of its variants into a setup, JSON or CSV. */
record Variants(Setup<?, ?, ?> base, Optional<ArmBots> bots) {
    /** The columns of CSV that set an arm against the baseline. */
    static final List<String> CONTRAST_COLUMNS =
            List.of("difference", "difference-low", "difference-high", "p", "verdict", "seeds-gained", "seeds-lost");

    private static final int SEEDS_SHOWN = 5;

    Variants(Setup<?, ?, ?> base) {
        this(base, Optional.empty());
    }

    /** Returns a setup with other rules. */
    static <M, V, E> Setup<M, V, E> under(Setup<M, V, E> setup, Rules rules) {
        return setup.with(setup.type().compile(rules), setup.strategy());
    }

    static <M, V, E> Arm arm(Setup<M, V, E> setup) {
        return setup.scenario().arm(setup.game(), setup.strategy());
    }

    /** Returns a variant's label, marked if its strategy sees what is hidden. */
    static String label(Variant variant) {
        return variant.label() + clairvoyance(variant);
    }

    static String clairvoyance(Variant variant) {
        return variant.strategy().type().isClairvoyant() ? " (clairvoyant)" : "";
    }

    /** Returns a variant's setup, compiled anew, so that a large grid need not keep its games. */
    Setup<?, ?, ?> setup(Variant variant) {
        return setup(base, variant.presets(), variant.rules(), player(variant.rules(), variant.strategy()));
    }

    Lab lab() {
        return lab(base);
    }

    Json json(Trial trial) {
        return RunData.json(setup(trial.variant()), trial.summary())
                .put("label", trial.variant().label());
    }

    Json contrastJson(Contrast contrast) {
        Pairing pairing = contrast.pairing();
        return json(contrast)
                .put("difference", contrast.difference())
                .put("verdict", contrast.verdict())
                .put("sentence", contrast.sentence())
                .put("metricDifferences", pairing.metrics())
                .put(
                        "flipped",
                        Json.object()
                                .put("gained", pairing.gained())
                                .put("lost", pairing.lost())
                                .put("gainedSeeds", RunData.seeds(pairing.gainedSeeds()))
                                .put("lostSeeds", RunData.seeds(pairing.lostSeeds())));
    }

    CsvTable.Row row(Trial trial) {
        return RunData.row(
                base.type().id(),
                player(trial.variant().rules(), trial.variant().strategy()),
                trial.summary());
    }

    CsvTable.Row contrastRow(Contrast contrast) {
        CsvTable.Row row = row(contrast)
                .put("p", contrast.difference().p())
                .put("verdict", contrast.verdict())
                .put("seeds-gained", contrast.pairing().gained())
                .put("seeds-lost", contrast.pairing().lost())
                .putEstimate("difference", Figures.estimate(contrast.difference()));
        contrast.pairing()
                .metrics()
                .forEach((name, change) -> row.putEstimate(name + "-difference", Figures.estimate(change)));
        return row;
    }

    /** Returns the seeds that an arm turned into wins, or into losses, with the commands that replay the first. */
    Section flips(Contrast arm, boolean intoWins) {
        long count = intoWins ? arm.pairing().gained() : arm.pairing().lost();
        List<Long> seeds =
                intoWins ? arm.pairing().gainedSeeds() : arm.pairing().lostSeeds();
        if (count == 0) {
            return Section.NONE;
        }
        Setup<?, ?, ?> before = setup(base, Optional.empty(), base.rules(), player(base.rules(), base.strategy()));
        List<String> shown = RunData.seeds(seeds.subList(0, Math.min(SEEDS_SHOWN, seeds.size())));
        return Section.of(
                "",
                "",
                new Block.Paragraph(Figures.count(count, "seed") + " went from "
                        + (intoWins ? "a loss to a win: " : "a win to a loss: ") + String.join(", ", shown)
                        + (count > shown.size() ? ", ..." : "")),
                new Block.Commands(List.of(
                        RunSections.replay("before", "Before", before, seeds.get(0)),
                        RunSections.replay("after", "After", setup(arm.variant()), seeds.get(0)))));
    }

    private StrategySpec<?, ?> player(Rules rules, StrategySpec<?, ?> strategy) {
        return bots.isPresent() ? bots.get().player(rules, strategy) : strategy;
    }

    private static <M, V, E> Lab lab(Setup<M, V, E> setup) {
        return Lab.of(setup.game(), setup.strategy(), setup::parseStrategy)
                .scenario(setup.scenario())
                .presets(presets -> setup.underPresets(presets).rules());
    }

    @SuppressWarnings("unchecked") // The variant's strategy was read by this setup, for this game.
    private static <M, V, E> Setup<M, V, E> setup(
            Setup<M, V, E> base, Optional<List<String>> presets, Rules rules, StrategySpec<?, ?> strategy) {
        return presets.map(base::underPresets).orElse(base).with(base.type().compile(rules), (StrategySpec<M, V>)
                strategy);
    }
}
