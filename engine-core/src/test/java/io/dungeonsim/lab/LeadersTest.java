package io.dungeonsim.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.toy.Lottery;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeadersTest {
    private static Sweep sweep(int games) {
        return Lottery.lab("unit=1000").seeds(1, games).threads(1).sweep();
    }

    private static List<String> values(String axis) {
        return sweep(1).vary(axis).run().axes().get(0).values();
    }

    @Test
    void anAxisTakesEveryWayToChooseKOfN() {
        assertThat(values("friends=2 of a,b,c,d")).containsExactly("a,b", "a,c", "a,d", "b,c", "b,d", "c,d");
        assertThat(values("friends=x+y+1 of a, b+c")).containsExactly("x,y,a", "x,y,b,c");
        assertThat(values("friends=1 of a,b;2 of a,b")).containsExactly("a", "b", "a,b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            friends=3 of a,b   | 1 to 2 of these
            friends=0 of a,b   | 1 to 2 of these
            friends=1 of a,,b  | an item is missing
            friends=1 of a,A   | listed twice
            chance=1 of 5,6    | not a rule that holds a list
            friends=10 of a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t | 184756 cells
            """)
    void aChoiceThatCannotBeMadeIsRefused(String axis, String words) {
        assertThatThrownBy(() -> values(axis))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(words);
    }

    @Test
    void leadersPlayFreshSeedsAndOnlyRealGapsAreClear() {
        Leaders leaders =
                sweep(500).vary("friends=1 of a,b;2 of a,b,c").run().leaders().orElseThrow();
        assertThat(leaders.ranking())
                .extracting(cell -> cell.values().get(0))
                .containsExactly("a,b", "a,c", "b,c", "a", "b");
        assertThat(leaders.ranking().get(0).summary().firstSeed()).isEqualTo(501);
        assertThat(leaders.clearlyAheadOf(0)).containsExactly(3, 4);
        assertThat(leaders.clearlyAheadOf(2)).containsExactly(3, 4);
        assertThat(leaders.clearlyAheadOf(3)).isEmpty();
        assertThat(leaders.sentence()).contains("cannot be told apart from friends=a,c or friends=b,c");
    }

    @Test
    void eachLeadIsTheGapBetweenItsTwoCells() {
        for (String measure : List.of("win-rate", "ticket")) {
            Grid grid =
                    sweep(100).measure(measure).vary("drum=1..12").leaders(5).run();
            Leaders leaders = grid.leaders().orElseThrow();
            List<Double> values = leaders.ranking().stream()
                    .map(cell -> grid.measure().value(cell.summary()))
                    .toList();
            assertThat(leaders.closeCellsLeftOut()).isPositive();
            assertThat(leaders.pairs())
                    .hasSize(10)
                    .allSatisfy(pair -> assertThat(pair.lead().estimate())
                            .isNotNegative()
                            .isCloseTo(values.get(pair.ahead()) - values.get(pair.behind()), within(1e-9)));
        }
    }

    @Test
    void aPlainSweepPlaysNoLeaders() {
        assertThat(sweep(10).vary("drum=1..3").run().leaders()).isEmpty();
    }

    @Test
    void equalCellsAreSeldomToldApart() {
        long wrong = IntStream.range(0, 200)
                .mapToObj(repeat -> Lottery.lab("unit=1000")
                        .seeds(repeat * 1000L, 200)
                        .threads(1)
                        .sweep()
                        .vary("drum=1..10")
                        .leaders(6)
                        .run())
                .filter(grid -> grid.leaders().orElseThrow().pairs().stream()
                        .anyMatch(pair -> pair.lead().isSignificant()))
                .count();
        // The aim is at most 10 of the 200, and 6 were found.
        assertThat(wrong).isLessThanOrEqualTo(14);
    }
}
