package io.dungeonsim.explain;

import static io.dungeonsim.explain.KnownGame.BROKEN;
import static io.dungeonsim.explain.KnownGame.DOMINANT;
import static io.dungeonsim.explain.KnownGame.LUCK;
import static io.dungeonsim.explain.KnownGame.SHUTTLE;
import static io.dungeonsim.explain.KnownGame.SKILL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.explain.Choices.Weight;
import io.dungeonsim.explain.Usage.MoveKind;
import io.dungeonsim.explain.Usage.Verdict;
import io.dungeonsim.game.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;

class StudyTest {
    private static final Study.Answer OF_LUCK = study(LUCK, 4000);
    private static final Study.Answer OF_SKILL = study(SKILL, 10_000);
    private static final Study.Answer OF_DOMINANT = study(DOMINANT, 2000);

    private static Study.Answer study(KnownGame known, int games) {
        var game = known.game();
        var strategy = known.strategy("greedy");
        return Study.of(game, strategy).games(games).run();
    }

    @Test
    void theLastStageOfACompetitiveGameOfFixedLengthIsNoWall() {
        StageCounter counter = new StageCounter();
        for (int seed = 0; seed < 200; seed++) {
            counter.add(seed, 0, 12, seed % 2 == 0);
        }

        assertThat(counter.stages("tricks", true).walls()).isEmpty();
        assertThat(counter.stages("floor", false).walls()).hasSize(1);
    }

    @Test
    void theOneDeadlyStageIsAWall() {
        assertThat(OF_DOMINANT.stages().walls()).singleElement().satisfies(wall -> {
            assertThat(wall.stage()).isEqualTo(6);
            assertThat(wall.risk().estimate()).isCloseTo(0.5, within(0.04));
        });
        assertThat(OF_SKILL.stages().walls()).isEmpty();
    }

    @Test
    void neitherAnEvenRiskNorASteadyRiseIsAWall() {
        for (List<Integer> losses : List.of(List.of(500, 250, 125, 62), List.of(47, 155, 255, 202))) {
            StageCounter counter = new StageCounter();
            int stage = 0;
            int game = 0;
            for (int lost : losses) {
                stage++;
                for (int i = 0; i < lost; i++) {
                    counter.add(game++, 1, stage, true);
                }
            }
            while (game < 1000) {
                counter.add(game++, 1, stage + 1, false);
            }
            assertThat(counter.stages("floor", false).walls()).isEmpty();
        }
    }

    @Test
    void aDominantMoveIsAlwaysTakenAndItsRivalIsDead() {
        assertThat(OF_DOMINANT.usage().moves())
                .extracting(MoveKind::kind, MoveKind::offered, MoveKind::taken, MoveKind::verdict)
                .containsExactly(
                        tuple("good", 12_000L, 12_000L, Verdict.ALWAYS_TAKEN), tuple("bad", 6000L, 0L, Verdict.DEAD));
    }

    @Test
    void choicesAreIdleInLuckAndDecisiveInSkill() {
        assertThat(OF_LUCK.choices().share(Weight.IDLE).estimate()).isEqualTo(1);
        assertThat(OF_SKILL.choices().share(Weight.DECISIVE).estimate()).isEqualTo(1);
        assertThat(OF_DOMINANT.choices().forcedShare()).isEqualTo(0.5);
        assertThat(OF_DOMINANT.choices().share(Weight.DECISIVE).estimate()).isEqualTo(0.5);
    }

    @Test
    void theSeedSettlesAllOfLuckAndNoneOfSkill() {
        assertThat(OF_LUCK.skill().settledBySeed().orElseThrow().estimate()).isEqualTo(1);
        assertThat(OF_SKILL.skill().settledBySeed().orElseThrow().estimate()).isLessThan(0.035);
        assertThat(OF_SKILL.skill().settledBySeed().orElseThrow().high()).isLessThan(0.07);
    }

    @Test
    void theLadderIsFlatInLuckAndSteepInSkill() {
        assertThat(OF_LUCK.skill().ladder())
                .hasSize(2)
                .allSatisfy(
                        rung -> assertThat(rung.summary().winRate().estimate()).isCloseTo(0.5, within(0.04)));
        assertThat(OF_SKILL.skill().ladder().get(0).summary().winRate().estimate())
                .isCloseTo(1.0 / 16, within(0.025));
        assertThat(OF_SKILL.skill().ladder().get(1).summary().winRate().estimate())
                .isEqualTo(1);
    }

    @Test
    void skillIsDecidedAtOnceAndALastCoinKeepsEveryGameClose() {
        assertThat(OF_SKILL.tension().medianDecidedAt()).hasValue(0);
        assertThat(OF_SKILL.tension().closeFinishes().estimate()).isZero();
        assertThat(OF_DOMINANT.tension().medianDecidedAt()).hasValue(1);
        assertThat(OF_DOMINANT.tension().closeFinishes().estimate()).isEqualTo(1);
    }

    @Test
    void onlyAGameThatSwingsHasComebacks() {
        assertThat(OF_LUCK.tension().comebacks().estimate()).isBetween(0.03, 0.4);
        assertThat(OF_SKILL.tension().comebacks().estimate()).isZero();
    }

    @Test
    void aBotThatGoesNowhereShowsEverySignOfAnExploit() {
        Exploits found = study(SHUTTLE, 3).exploits();
        Exploits clean = OF_LUCK.exploits();

        assertThat(List.of(found.stalled(), found.looped(), found.repeated(), found.unfinished()))
                .allSatisfy(finding -> assertThat(finding.games()).isEqualTo(3));
        assertThat(found.stalled().examples().get(0).from()).isEqualTo(2);
        assertThat(List.of(clean.stalled(), clean.looped(), clean.repeated(), clean.unfinished()))
                .allSatisfy(finding -> assertThat(finding.games()).isZero());
    }

    @Test
    void crashedGamesAreCountedAndLeftOutOfTheStages() {
        Study.Answer study = study(BROKEN, 40);

        long crashed = study.summary().count(Outcome.CRASHED);
        assertThat(crashed).isPositive();
        assertThat(study.stages().stages().get(0).reached()).isEqualTo(40 - crashed);
        assertThat(study.crashes()).containsKey("ArithmeticException");
    }

    @Test
    void aCancelledStudyIsPartial() {
        Study.Answer study = Study.of(LUCK.game(), LUCK.strategy("greedy"))
                .cancelWhen(() -> true)
                .run();

        assertThat(study.isPartial()).isTrue();
        assertThat(study.tension().games()).isEmpty();
    }
}
