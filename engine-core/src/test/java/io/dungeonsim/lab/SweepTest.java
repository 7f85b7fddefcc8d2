package io.dungeonsim.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.toy.Lottery;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepTest {
    @Test
    void eachCellIsARunOnTheSameSeedsAndTheLastAxisChangesFastest() {
        Grid grid = Lottery.lab()
                .seeds(3, 200)
                .sweep()
                .vary("chance=100..4000:100")
                .vary("drum", List.of(0, 1))
                .run();
        assertThat(grid.cells()).hasSize(80);
        assertThat(grid.cells().get(1).values()).containsExactly("100", "1");
        assertThat(grid.cells())
                .allSatisfy(cell -> assertThat(cell.summary())
                        .hasToString(Lottery.simulation(cell.variant().label().split(" "))
                                .seeds(3, 200)
                                .run()
                                .toString()));
        assertThat(grid.headline()).startsWith("The win rate runs from");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "chance=14..16 # 14/15/16",
                "chance = 1, 10..30:10 # 1/10/20/30",
                "charms.curse.bonus=-2..0 # -2/-1/0",
                "strategy.mistakes=0%..5%:2.5% # 0%/2.5%/5%",
                "strategy=random,mcts:iterations=2,mistakes=5%,mcts:iterations=3 # random/mcts:iterations=2,mistakes=5%/mcts:iterations=3",
                "preset=none,generous # none/generous",
                "friends=ann,ann+bo # ann/ann,bo",
                "friends=ann;ann,bo # ann/ann,bo",
                "friends=[],[ann,bo] # []/[ann,bo]"
            })
    void anAxisTakesNumbersChoicesListsPresetsAndStrategies(String axis, String values) {
        Grid grid = Lottery.lab().seeds(1, 1).sweep().vary(axis).run();
        assertThat(grid.axes().get(0).values()).containsExactly(values.split("/"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "chance # write KEY=VALUES",
                "chance=5..1 # backwards",
                "chance=1.. # both ends",
                "chance=1..10:4 # miss 10",
                "chance=1..5:0 # above 0",
                "chance=1,,2 # missing",
                "chance=1,1..2 # twice",
                "chance=1..2:0.5 # not a whole number",
                "chance=9999..10001 # 10001",
                "extra=0,6000 # in 'extra=6000'",
                "chance=1..2000000000000 # 2000000000000 cells"
            })
    void aBadAxisIsRefusedBeforeTheFirstGame(String axis, String message) {
        assertThatThrownBy(() -> idle().sweep().vary(axis).run())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aGridOfOverAHundredThousandCellsIsRefusedWithItsSize() {
        assertThatThrownBy(() -> idle().sweep()
                        .vary("chance=1..1000")
                        .vary("drum=0..100")
                        .run())
                .hasMessageContaining("101000 cells");
    }

    @Test
    void withAPrecisionEachCellPlaysAsLongAsItNeeds() {
        List<Grid.Cell> cells = Lottery.lab()
                .precision(0.01)
                .sweep()
                .vary("chance=100,5000")
                .run()
                .cells();
        assertThat(cells).allMatch(cell -> cell.summary().winRate().margin() <= 0.01);
        assertThat(cells.get(0).summary().games())
                .isLessThan(cells.get(1).summary().games() / 10);
    }

    @Test
    void cellsThatUnfinishedGamesCouldMoveDrawAWarning() {
        assertThat(Lottery.lab().sweep().vary("stalls=0,1,2000").run().warnings())
                .singleElement()
                .asString()
                .endsWith("could change the win rate of stalls=2000");
    }

    @Test
    void aLargeGridsPackedCellsEqualThoseOfASmallOne() {
        Lab lab = Lottery.lab("stalls=900", "crashes=400").seeds(1, 40).threads(1);
        Grid.Cell packed = lab.sweep().vary("chance=4000..5000").run().cells().get(1000);
        Grid.Cell plain = lab.sweep().vary("chance=5000").run().cells().get(0);
        assertThat(packed.values()).isEqualTo(plain.values());
        assertThat(packed.variant().label()).isEqualTo(plain.variant().label());
        assertThat(packed.variant().rules()).isEqualTo(plain.variant().rules());
        assertThat(packed.summary()).hasToString(plain.summary().toString());
        assertThat(packed.summary().causes()).isEqualTo(plain.summary().causes());
        assertThat(packed.summary().crashedSeeds()).isEqualTo(plain.summary().crashedSeeds());
        assertThat(packed.summary().metric("lead").histogram(50))
                .isEqualTo(plain.summary().metric("lead").histogram(50));
    }

    @Test
    void aMeanOfFewGamesDrawsAWarning() {
        Lab lab = Lottery.lab();
        Sweep sweep = lab.sweep().vary("drum=1..3").measure("ticket");
        assertThat(sweep.run().warnings()).isEmpty();
        lab.seeds(1, 30);
        assertThat(sweep.run().warnings())
                .singleElement()
                .asString()
                .startsWith("the interval may be too narrow for the mean ticket of drum=1 and of 2 more cells");
    }

    @Test
    void aWarningAboutRulesIsPassedOnOnceUnlessTheBaselineHasIt() {
        String warning = "stalls has no effect on games that crash";
        Lab sound = Lottery.lab("crashes=1").seeds(1, 1);
        assertThat(sound.sweep().vary("stalls=0,1").vary("drum=0,1").run().warnings())
                .containsExactly(warning);
        Lab warned = Lottery.lab("crashes=1", "stalls=1").seeds(1, 1);
        assertThat(warned.sweep().vary("drum=0,1").run().warnings()).isEmpty();
    }

    @Test
    void aSweepCancelledAtOnceHasNoCells() {
        Grid grid =
                Lottery.lab().cancelWhen(() -> true).sweep().vary("chance=1..3").run();
        assertThat(grid.isPartial()).isTrue();
        assertThat(grid.cells()).isEmpty();
    }

    private static Lab idle() {
        return Lottery.lab().backend((batch, monitor) -> {
            throw new AssertionError("a game was played");
        });
    }
}
