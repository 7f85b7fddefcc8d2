package example.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual quotes these tests. */
class EmbeddingTest {
    @Test
    void theQuickStartPrintsEventsARoomAndAWinRate() {
        PrintStream console = System.out;
        var printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed));
        try {
            QuickStart.main(new String[0]);
        } finally {
            System.setOut(console);
        }
        assertThat(printed.toString()).contains("You flee", "[9H, JC, 4D, 4C]", "estimate=0.904");
    }

    @Test
    void typedAndKeyedChangesMeetInOneValue() {
        ScoundrelRules rules = ScoundrelRules.official().withHp(18).with("flee.allowed", "never");
        var game = Scoundrel.game(rules);

        assertThat(game.start(1).view().hp()).isEqualTo(18);
        assertThat(game.start(1).view().canFlee()).isFalse();
    }

    @Test
    void aStackedDeckMakesATutorial(@TempDir Path folder) {
        var tutorial =
                ScoundrelRules.official().with("deck.cards", "7D,10S,5H,2C,9S").withShuffle(false);
        var match = Scoundrel.game(tutorial).start(1);

        List<Integer> wounds = new ArrayList<>();
        match.onEvent(event -> {
            if (event instanceof ScoundrelEvent.Fought fought) {
                wounds.add(fought.damage());
            }
        });
        match.playText("equip 7d");
        var fight = new ScoundrelMove.Fight(Card.parse("10S"));
        int change = match.preview(fight).effect("hp"); // -3
        match.play(fight);

        match.toReplay().write(folder.resolve("save.json"));
        var resumed = Match.resume(Scoundrel.type(), Replay.read(folder.resolve("save.json")));

        assertThat(change).isEqualTo(-3);
        assertThat(wounds).containsExactly(3);
        assertThat(resumed.view()).isEqualTo(match.view());
        assertThatThrownBy(() -> match.playText("flee")).isInstanceOf(IllegalMoveException.class);
    }

    @Test
    void aBotGivesHintsAndPlaysTheSimulatedGame() {
        var game = Scoundrel.game(ScoundrelRules.official());
        var match = game.start(7);

        var strategy = Strategies.of(game.type()).parse("expert:mistakes=5%");
        var bot = strategy.newBot(game);
        ScoundrelMove hint = bot.choose(match);
        bot.finish(match);

        assertThat(match.history()).startsWith(hint);
        Summary alone = Simulation.of(game, strategy).seeds(7, 1).run();
        assertThat(alone.metric("score").mean())
                .isEqualTo(match.metrics().get("score").doubleValue());
    }

    @Test
    void theExampleStrategiesGetFurtherThanRandomPlay() {
        var game = Scoundrel.game(ScoundrelRules.official());

        Summary summary = Simulation.of(game, (decision, random) -> random.pick(decision.moves()))
                .seeds(1, 100_000)
                .run();
        double rooms = summary.metric("rooms").mean();
        long lost = summary.count(Outcome.LOST);

        assertThat(lost).isEqualTo(100_000);
        StrategySpec<ScoundrelMove, ScoundrelView> lookAhead = StrategySpec.of(ExamplePlugin.lookAhead());
        for (var strategy : List.of(StrategySpec.of(new Cautious()), lookAhead)) {
            assertThat(Simulation.of(game, strategy)
                            .seeds(1, 200)
                            .run()
                            .metric("rooms")
                            .mean())
                    .isGreaterThan(rooms + 0.3);
        }
    }
}
