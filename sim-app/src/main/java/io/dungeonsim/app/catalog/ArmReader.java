package io.dungeonsim.app.catalog;

import com.google.common.base.Splitter;
import io.dungeonsim.explain.Playouts;
import io.dungeonsim.explain.Study;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.Node;
import io.dungeonsim.lab.Scenario;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.solver.Solver;
import java.util.List;

/** Rebuilds the arms that another process defined. Their games and strategies may be a user's code in the catalog. */
public record ArmReader(Catalog catalog) {
    public Arm read(String definition) {
        // A game arm is its kind, the game, the rules' revision, the strategy and the rules, a line each.
        List<String> lines = Splitter.on('\n').limit(5).splitToList(definition);
        if (!lines.get(0).equals("game")) {
            return Playouts.parse(definition, catalog)
                    .or(() -> Study.parseArm(definition, this::read))
                    .or(() -> Scenario.parseArm(definition, this::read))
                    .or(() -> Solver.parseArm(definition, catalog.loader()))
                    .orElseGet(() -> Arm.parse(definition, catalog.loader()));
        }
        GameType<?, ?, ?> type = catalog.game(lines.get(1));
        Rules rules = type.schema().restore(Node.parse(lines.get(4), "rules"), Integer.parseInt(lines.get(2)));
        return arm(type, rules, lines.get(3));
    }

    private <M, V> Arm arm(GameType<M, V, ?> type, Rules rules, String strategy) {
        return Arm.of(type.compile(rules), catalog.strategy(type, strategy));
    }
}
