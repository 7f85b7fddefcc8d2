package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.dungeoncards.DungeonCardsRules.ShieldMode;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.State;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.Strategies;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrategiesTest {
    @Test
    void expertIsTheDefaultStrategy() {
        assertThat(Strategies.of(DungeonCards.type()).standard().label()).isEqualTo("expert");
    }

    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert"})
    void aStrategyTakesTheOnlyMoveThatItSurvives(String strategy) {
        assertThat(DiagramMatch.of("""
                .      | spider 11     | .
                pit 11 | HERO          | rat 3
                .      | spike-trap 10 | .
                """).choiceOf(strategy)).isEqualTo("right");
    }

    @Test
    void expertSeesPastTheBaitThatGreedyTakes() {
        DiagramMatch diagram = DiagramMatch.of(DungeonCardsRules.defaults().withHp(6), """
                spider 12 | dagger 2 | spider 12
                rat 6     | HERO     | rat 6
                axe 4     | .        | sword 3
                """);

        assertThat(diagram.choiceOf("greedy")).isEqualTo("up");
        assertThat(diagram.choiceOf("expert")).isEqualTo("down");
    }

    @Test
    void expertWinsWellOverHalfOfDefaultGames() {
        assertThat(run("expert", "goal.stop=true", 300).winRate().low()).isGreaterThan(0.6);
    }

    @Test
    void theExpandedCardsAreTunedToTheExpert() {
        Summary summary =
                run("expert", DungeonCardsRules.expanded().withStopAtGoal(true).toRules(), 250);

        assertThat(summary.winRate().low()).isGreaterThan(0.3);
        assertThat(summary.winRate().high()).isLessThan(0.6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "player.hp=6",
                "player.hp=40 goal.floor=10",
                "shield.mode=armor",
                "floor.exit-window=0",
                "player.attack=0",
                "cards.potion.weight=0",
                "cards.ogre.kind=monster cards.ogre.weight=10 cards.ogre.min=7 cards.ogre.max=9"
            })
    void expertIsWellAheadOfGreedyUnderOtherRules(String settings) {
        String rules = settings + " goal.stop=true";

        assertThat(run("expert:depth=2", rules, 200).winRate().low())
                .isGreaterThan(run("greedy", rules, 2000).winRate().high());
    }

    @ParameterizedTest
    @ValueSource(strings = {"gold", "shield", "axe", "teleport"})
    void expertDoesNotFarmAFloorWhereNothingCanHurtIt(String card) {
        Rules rules = RulesTest.only(card)
                .withRange(card, 1, 3)
                .withShieldMode(ShieldMode.ARMOR)
                .withStopAtGoal(true)
                .with("limits.decisions", 1000)
                .toRules();

        assertThat(run("expert", rules, 10).count(Outcome.WON)).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({"random, false", "greedy, false", "expert:depth=1, false", "random, true"})
    void playAllocatesNothing(String strategy, boolean written) {
        DungeonCardsRules rules = DungeonCardsRules.expanded().withStopAtGoal(true);
        var game = DungeonCards.game(written ? Written.examples(rules, "shop", "monsters", "armoury") : rules);
        var bot = Strategies.of(DungeonCards.type()).parse(strategy).newBot(game);
        var state = game.newState();
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        playGames(state, bot);

        long before = threads.getCurrentThreadAllocatedBytes();
        int moves = playGames(state, bot);
        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / moves).isZero();
    }

    private static int playGames(
            State<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> state,
            Bot<DungeonCardsMove, DungeonCardsView> bot) {
        int moves = 0;
        for (int seed = 0; seed < 500; seed++) {
            state.reset(seed, null);
            bot.newGame(seed);
            for (int decisions = 0; !state.isOver(); decisions++, moves++) {
                state.apply(bot.choose(state, decisions), null);
            }
        }
        return moves;
    }

    private static Summary run(String strategy, String settings, int games) {
        return run(strategy, DungeonCardsRules.defaults().toRules().withSettings(List.of(settings.split(" "))), games);
    }

    private static Summary run(String strategy, Rules rules, int games) {
        return Simulation.of(
                        DungeonCards.type().compile(rules),
                        Strategies.of(DungeonCards.type()).parse(strategy))
                .seeds(1, games)
                .threads(1)
                .run();
    }
}
