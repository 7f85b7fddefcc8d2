package consumer;

import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.Node;
import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.strategy.Strategies;
import java.util.ArrayList;
import java.util.List;

/** Touches each library that the engine needs at run time: YAML, JSON, statistics and the expert's weights. */
public final class Main {
    private Main() {}

    /** Prints what it saw, for the test to compare. */
    public static void main(String[] args) {
        System.out.println("found "
                + GameTypes.all(Main.class.getClassLoader()).stream()
                        .map(GameType::id)
                        .toList());

        Node stacked = Node.parse("deck: {shuffle: false, cards: [7D, 10S, 5H, 2C, 9S]}", "stacked.yaml");
        var rules = ScoundrelRules.of(ScoundrelRules.official().toRules().withChanges(stacked));
        var match = Scoundrel.game(rules).start(1);
        List<String> heard = new ArrayList<>();
        match.onEvent(event -> heard.add(event.getClass().getSimpleName()));
        match.playText("equip 7D");
        match.playText("fight 10S");
        System.out.println("heard " + heard);

        int hp = match.view().hp();
        String saved = match.save();
        match.undo();
        System.out.println("hp " + hp + ", after undo " + match.view().hp() + ", after load "
                + Scoundrel.type().load(saved).view().hp());

        var game = Scoundrel.game(ScoundrelRules.official());
        Strategies.of(Scoundrel.type()).standard().newBot(game).finish(game.start(1));
        var summary = Simulation.of(game, (decision, random) -> random.pick(decision.moves()))
                .seeds(1, 1000)
                .run();
        System.out.println("simulated " + summary.games() + " games, " + summary.count(Outcome.CRASHED) + " crashed");
        var decisions = summary.metric("decisions").meanEstimate();
        System.out.println("the mean has an interval: " + (decisions.low() < decisions.high()));
    }
}
