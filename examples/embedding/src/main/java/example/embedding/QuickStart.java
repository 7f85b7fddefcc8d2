package example.embedding;

import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.strategy.Strategies;

/** The example in docs/start-programmer.md. */
public final class QuickStart {
    private QuickStart() {}

    public static void main(String[] args) {
        var game = Scoundrel.game(ScoundrelRules.official());
        var match = game.start(42);
        match.onEvent(event -> System.out.println(game.describe(event)));
        match.play(match.legalMoves().get(0)); // an illegal move throws and changes nothing
        System.out.println(match.view().room()); // only what a player may know
        var resumed = Scoundrel.type().load(match.save());
        resumed.undo();
        var expert = Strategies.of(Scoundrel.type()).standard();
        var summary = Simulation.of(game, expert).seeds(1, 1000).run();
        System.out.println(summary.winRate()); // the estimate and its 95% interval
    }
}
