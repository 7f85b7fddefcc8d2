package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.strategy.Strategies;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloorTest {
    private static final DungeonCardsRules ONE_STEP_FLOORS =
            DungeonCardsRules.defaults().withFloorSteps(1).withExitWindow(0);

    @ParameterizedTest
    @CsvSource({"5, 10", "0, 15", "14, 1"})
    void theExitFillsTheCellLeftOnItsStepAndCanBeTakenAtOnce(int window, int step) {
        DiagramMatch diagram = DiagramMatch.allGold(DungeonCardsRules.defaults().withExitWindow(window));
        for (int i = 0; i < step; i++) {
            assertThat(diagram.view().cards().values()).noneMatch(card -> card.kind() == CardKind.EXIT);
            diagram.play(i % 2 == 0 ? "up" : "down");
        }
        diagram.play(step % 2 == 0 ? "up" : "down");

        assertThat(diagram.view().floor()).isEqualTo(2);
        assertThat(diagram.view().steps()).isZero();
        assertThat(diagram.view().hero()).isEqualTo(Cell.CENTRE);
    }

    @Test
    void hpGoldAndTheWeaponCarryOverToTheNextFloor() {
        DiagramMatch diagram = DiagramMatch.of(ONE_STEP_FLOORS, """
                gold 9 | sword 3 | .
                rat 3  | HERO    | .
                .      | .       | .
                """);
        diagram.play("left; up; left; right; down");

        assertThat(List.of(
                        diagram.view().floor(),
                        diagram.view().hp(),
                        diagram.view().gold(),
                        diagram.view().attack()))
                .containsExactly(2, 8, 10, 4);
    }

    @Test
    void playGoesOnPastTheGoalAndDeathThereIsStillAWin() {
        DiagramMatch diagram = DiagramMatch.of(ONE_STEP_FLOORS.withGoalFloor(2), """
                . | .    | .
                . | HERO | .
                . | .    | .
                """, "gold", "spider 20");

        assertThat(diagram.play("up; down")).contains(new DungeonCardsEvent.GoalReached(2));
        assertThat(diagram.match().outcome()).isEqualTo(Outcome.IN_PROGRESS);
        diagram.play("up");
        assertThat(diagram.match().outcome()).isEqualTo(Outcome.WON);
        assertThat(diagram.match().cause()).isEmpty();
        assertThat(diagram.match().game().winningDepth()).hasValue(2);
    }

    @Test
    void goalStopEndsTheGameOnTheGoalFloor() {
        DiagramMatch diagram =
                DiagramMatch.allGold(ONE_STEP_FLOORS.withGoalFloor(2).withStopAtGoal(true));
        diagram.play("up; down");

        assertThat(diagram.match().outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void theDecisionLimitLeavesAWinAWin() {
        DiagramMatch diagram =
                DiagramMatch.allGold(ONE_STEP_FLOORS.withGoalFloor(2).with("limits.decisions", 3));
        diagram.play("up; down; up");

        assertThat(diagram.match().outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void aHeroWhoFarmsAFloorForEverIsUnfinished() {
        DiagramMatch diagram = DiagramMatch.allGold(ONE_STEP_FLOORS.with("limits.decisions", 41));
        diagram.play("up" + "; left; right".repeat(20));

        assertThat(diagram.match().outcome()).isEqualTo(Outcome.UNFINISHED);
        assertThat(diagram.view().cards().values())
                .filteredOn(card -> card.kind() == CardKind.EXIT)
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "slime, 1, 2, 3",
        "rat, 1, 2, 4",
        "bat, 1, 3, 4",
        "goblin, 1, 3, 5",
        "spider, 1, 4, 5",
        "spider, 4, 7, 8",
        "dagger, 1, 2, 2",
        "sword, 2, 3, 3",
        "axe, 3, 5, 5",
        "axe, 4, 5, 5",
        "shield, 5, 1, 3",
        "potion, 2, 3, 6",
        "potion, 5, 5, 8",
        "gold, 1, 5, 15",
        "gold, 4, 11, 21"
    })
    void valuesGrowWithTheFloor(String id, int floor, int min, int max) {
        DungeonCardsRules rules = ONE_STEP_FLOORS.withScriptedSpawns(IntStream.range(0, 8 * floor)
                .mapToObj(card -> card < 8 * (floor - 1) ? "gold" : id)
                .toList());
        var game = DungeonCards.game(rules);
        Set<Integer> values = new TreeSet<>();
        for (int seed = 0; seed < 20; seed++) {
            var match = game.start(seed);
            while (match.view().floor() < floor) {
                match.play(Direction.UP);
                match.play(Direction.DOWN);
            }
            match.view().cards().values().forEach(card -> values.add(card.value()));
        }

        assertThat(values)
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(min, max).boxed().toList());
    }

    @Test
    void differentPlayMeetsTheSameCardsOnTheSameSteps() {
        var game = DungeonCards.game(
                DungeonCardsRules.defaults().withHp(1000).withGoalFloor(3).withStopAtGoal(true));
        List<Map<String, Card>> dealt = new ArrayList<>();
        for (String strategy : List.of("random", "greedy")) {
            var match = game.start(5);
            Map<String, Card> cards = new TreeMap<>();
            match.onEvent(event -> {
                int steps = match.view().steps();
                if (event instanceof DungeonCardsEvent.CardDealt deal && steps <= 10) {
                    cards.put(match.view().floor() + " " + (steps == 0 ? deal.cell() : steps), deal.card());
                }
            });
            Strategies.of(DungeonCards.type()).parse(strategy).newBot(game).finish(match);
            dealt.add(cards);
        }

        assertThat(dealt.get(0)).hasSize(36).isEqualTo(dealt.get(1));
    }

    @Test
    void progressRisesWithStepsAndFloors() {
        DiagramMatch diagram = DiagramMatch.allGold(DungeonCardsRules.defaults().withGoalFloor(3));
        double before = 0;
        for (int move = 0; move < 22; move++) {
            diagram.play(move % 11 % 2 == 0 ? "up" : "down");
            double now = diagram.match().copyState().progress();
            assertThat(now).isGreaterThan(before);
            before = now;
        }

        assertThat(before).isEqualTo(1);
    }

    @Test
    void randomPlayAgreesWithAnIndependentImplementation() {
        Summary summary = Simulation.of(
                        DungeonCards.game(DungeonCardsRules.defaults()),
                        Strategies.of(DungeonCards.type()).parse("random"))
                .seeds(1, 300_000)
                .threads(1)
                .run();

        assertThat(summary.metric("decisions").mean()).isCloseTo(17.714, within(0.12));
        assertThat(summary.metric("floor").mean()).isCloseTo(1.4442, within(0.007));
        assertThat(summary.metric("score").mean()).isCloseTo(28.60, within(0.3));
    }
}
