package io.dungeonsim.explain;

import static io.dungeonsim.explain.KnownGame.DOMINANT;
import static io.dungeonsim.explain.KnownGame.LUCK;
import static io.dungeonsim.explain.KnownGame.SHUTTLE;
import static io.dungeonsim.explain.KnownGame.SKILL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.statistics.Estimate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class GameAnalysisTest {
    @Test
    void inAGameOfLuckEverySwingIsLuck() {
        var match = LUCK.after(1);
        var judge = LUCK.strategy("random");
        judge.newBot(match.game()).finish(match);
        var chances = GameAnalysis.of(match, judge).run(); // points(), costlyMoves(), luck()

        assertThat(chances.costlyMoves()).isEmpty();
        assertThat(chances.luck()).isNotEmpty();
        assertThat(chances.points()).hasSize(12);
        assertThat(chances.points().get(0).winChance().estimate()).isCloseTo(0.5, within(0.1));
    }

    @Test
    void inAGameOfSkillTheLosingMoveCostsEverythingAndNothingIsLuck() {
        var chances = GameAnalysis.of(SKILL.after(1, "good", "good", "bad"), SKILL.strategy("greedy"))
                .run();

        assertThat(chances.luck()).isEmpty();
        assertThat(chances.costlyMoves()).singleElement().satisfies(costly -> {
            assertThat(costly.number()).isEqualTo(3);
            assertThat(costly.better()).isEqualTo("good");
            assertThat(costly.change().estimate()).isEqualTo(-1);
        });
    }

    @Test
    void aBadMoveThatGotAwayWithItIsBothCostlyAndLucky() {
        var match = LongStream.range(1, 50)
                .mapToObj(seed -> DOMINANT.after(seed, "bad"))
                .filter(played -> !played.isOver())
                .findFirst()
                .orElseThrow();
        var chances = GameAnalysis.of(match, DOMINANT.strategy("greedy")).run();

        assertThat(chances.costlyMoves().get(0).change().estimate()).isCloseTo(-0.25, within(0.06));
        assertThat(chances.luck().get(0).change().estimate()).isCloseTo(0.25, within(0.06));
        assertThat(GameAnalysis.of(match, DOMINANT.strategy("greedy"))
                        .threads(1)
                        .run())
                .isEqualTo(chances);
    }

    @Test
    void aLongGameIsMeasuredAtSomePositionsWithBothEnds() {
        var match = SHUTTLE.after(1);
        SHUTTLE.strategy("greedy").newBot(match.game()).finish(match);
        var points = GameAnalysis.of(match, SHUTTLE.strategy("random"))
                .samples(20)
                .run()
                .points();

        assertThat(points).hasSizeBetween(33, 50);
        assertThat(points.get(points.size() - 1)).isEqualTo(new WinChances.Point(100, new Estimate(0, 0, 0)));
    }
}
