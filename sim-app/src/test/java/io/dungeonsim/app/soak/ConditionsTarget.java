package io.dungeonsim.app.soak;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.lab.Expectation;
import io.dungeonsim.lab.Scenario;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.testing.Mutations;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads damaged values of {@code --where}, {@code --expect} and {@code --define}, and applies them to two games. */
final class ConditionsTarget implements Target {
    private static final List<Sample> SAMPLES = """
            scoundrel where outcome!=won,lost
            scoundrel where hp<=2
            scoundrel where decisions=10..20
            scoundrel where event=fought:damage>=10,monster=AS
            scoundrel where count(fled)>=3
            dungeoncards where cause=trap
            dungeoncards where count(card-dealt)=1..20
            dungeoncards where event!~goblin 4
            ashardalon where count(~cave bear)>0
            ashardalon where event=card-drawn:kind=monster
            scoundrel expect win-rate=40%..60%
            scoundrel expect win-rate>=0.4
            dungeoncards expect decisions=30..45
            dungeoncards expect score<10.5
            scoundrel define big-hits=count(fought:damage>=10)
            scoundrel define ace=sum(fought.damage:monster=AS)
            ashardalon define bears=count(~cave bear)
            """.lines()
            .map(line -> line.split(" ", 3))
            .map(words -> new Sample(words[0], words[1], words[2]))
            .toList();

    private final Catalog catalog;
    private final Map<String, Game<?, ?, ?>> games = new HashMap<>();

    private record Sample(String game, String option, String value) {}

    ConditionsTarget(Catalog catalog) {
        this.catalog = catalog;
    }

    @Override
    public String input(long seed) {
        Rng random = new Rng(seed);
        return new Mutations(seed).inText(random.pick(SAMPLES).value, random.pick(SAMPLES).value);
    }

    @Override
    public void run(String input, long seed, Counts counts) {
        Sample sample = new Rng(seed).pick(SAMPLES);
        Game<?, ?, ?> game = games.computeIfAbsent(sample.game, id -> shortGame(catalog.game(id)));
        switch (sample.option) {
            case "where" -> play(batch(game, Scenario.USUAL, seed).withSearch(List.of(input), 5));
            case "define" -> play(batch(game, Scenario.USUAL.define(input), seed));
            default -> {
                Expectation expectation = Expectation.parse(input, game);
                Summary summary = play(batch(game, Scenario.USUAL, seed));
                expectation.failure(summary).ifPresent(Target::requireClear);
                expectation.warning(summary).ifPresent(Target::requireClear);
            }
        }
    }

    private static Game<?, ?, ?> shortGame(GameType<?, ?, ?> type) {
        return type.compile(type.schema().defaults().with("limits.decisions", 30));
    }

    private static <M, V> Batch batch(Game<M, V, ?> game, Scenario scenario, long seed) {
        Arm arm = scenario.arm(game, Strategies.of(game.type()).parse("random"));
        return Batch.of(List.of(arm), seed, 2);
    }

    private static Summary play(Batch batch) {
        Summary summary = Backend.threads(1).run(batch, Monitor.NONE).summary(0, false);
        if (!summary.crashes().isEmpty()) {
            throw new AssertionError("games crashed: " + summary.crashes());
        }
        return summary;
    }
}
