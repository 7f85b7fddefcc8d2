package io.dungeonsim.explain;

import static io.dungeonsim.explain.KnownGame.BROKEN;
import static io.dungeonsim.explain.KnownGame.DOMINANT;
import static io.dungeonsim.explain.KnownGame.LUCK;
import static io.dungeonsim.explain.KnownGame.SKILL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.PairedWins;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OddsTest {
    @Test
    void aDominantMoveIsClearlyBestByItsTrueMargin() {
        var match = DOMINANT.after(1);
        var strategy = DOMINANT.strategy("greedy");
        var odds = Odds.of(match, strategy).samples(4000).run();
        var best = odds.moves().get(0); // move(), winChance(), clearlyBetterThan()

        assertThat(best.move()).isEqualTo("good");
        assertThat(best.clearlyBetterThan()).containsExactly("bad");
        assertThat(odds.winChance().estimate()).isCloseTo(0.5, within(0.03));
        assertThat(odds.moves().get(1).versusBest().estimate()).isCloseTo(-0.25, within(0.03));
    }

    @Test
    void movesThatChangeNothingMeetTheSameSamples() {
        var odds = Odds.of(LUCK.after(1), LUCK.strategy("random")).samples(500).run();

        assertThat(odds.moves().get(1).versusBest().estimate()).isZero();
        assertThat(odds.moves().get(0).clearlyBetterThan()).isEmpty();
    }

    @Test
    void oddsDependNeitherOnTheHiddenFutureNorOnThreads() {
        var random = LUCK.strategy("random");

        assertThat(Odds.of(LUCK.after(1), random).samples(300).threads(1).run())
                .isEqualTo(
                        Odds.of(LUCK.after(2), random).samples(300).threads(3).run());
    }

    @Test
    void theSampleOfASeedIsNotTheGameOfThatSeed() {
        int same = 0;
        for (long seed = 1; seed <= 200; seed++) {
            var sample =
                    Playouts.from(LUCK.after(seed), LUCK.strategy("greedy")).sample(seed);
            sample.apply(0, null);
            same += sample.view().equals(LUCK.after(seed, "good").view()) ? 1 : 0;
        }

        assertThat(same).isBetween(70, 130);
    }

    @Test
    void amongManyEqualMovesAFalseFindingStaysRare() {
        Rng random = new Rng(1);
        int withFinding = 0;
        for (int trial = 0; trial < 200; trial++) {
            List<BitSet> won = Stream.generate(() -> BitSet.valueOf(new long[] {random.nextLong(), random.nextLong()}))
                    .limit(8)
                    .toList();
            List<PairedWins> pairs = new ArrayList<>();
            for (int one = 0; one < 8; one++) {
                for (int other = 0; other < one; other++) {
                    pairs.add(new Wins(won, 128).paired(one, other));
                }
            }
            withFinding += Wins.corrected(pairs).stream().anyMatch(Difference::isSignificant) ? 1 : 0;
        }

        assertThat(withFinding).isLessThanOrEqualTo(10);
    }

    @Test
    void aFinishedGameHasAnExactChanceAndNoMoves() {
        var lost = SKILL.after(1, "bad");
        var odds = Odds.of(lost, SKILL.strategy("greedy")).samples(5).run();

        assertThat(odds.winChance()).isEqualTo(new Estimate(0, 0, 0));
        assertThat(odds.moves()).isEmpty();
        assertThatThrownBy(() -> Playouts.from(lost, SKILL.strategy("greedy")).after("good"))
                .isInstanceOf(IllegalMoveException.class);
    }

    @Test
    void crashedPlayoutsAreCountedAndWinNothing() {
        var odds =
                Odds.of(BROKEN.after(1), BROKEN.strategy("greedy")).samples(100).run();

        long won = Math.round(100 * odds.winChance().estimate());
        assertThat(odds.crashes()).containsEntry("ArithmeticException", 3 * (100 - won));
    }

    @Test
    void anotherProcessCanRebuildPlayoutsFromTheirDefinition() {
        Arm arm = Playouts.from(DOMINANT.after(1, "good", "good"), DOMINANT.strategy("greedy"))
                .after("bad");
        Playouts.Names names = new Playouts.Names() {
            @Override
            public GameType<?, ?, ?> game(String id) {
                return DOMINANT;
            }

            @Override
            public <M, V> StrategySpec<M, V> strategy(GameType<M, V, ?> game, String text) {
                return Strategies.of(game).parse(text);
            }
        };

        assertThat(Simulation.of(Playouts.parse(arm.definition(), names).orElseThrow())
                        .run()
                        .winRate())
                .isEqualTo(Simulation.of(arm).run().winRate());
    }
}
