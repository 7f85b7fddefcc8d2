package io.dungeonsim.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.BradleyTerry;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.toy.Wager;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentTest {
    private static final StrategySpec<String, Wager.View> SENSIBLE =
            StrategySpec.of((decision, random) -> decision.view().die() < 3 ? "roll red" : "keep red");

    private static Lab lab(String... settings) {
        var game = Wager.game(settings);
        return Lab.of(game, Strategies.of(game.type()).parse("random")).seeds(1, 500);
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 2", "4, 2, 2", "3, 3, 6"})
    void theBetterStrategyLeadsThoughOneSeatHasAHandicap(int players, int teams, int lineups) {
        Standings standings = lab("players=" + players, "teams=" + teams, "handicap=2")
                .tournament()
                .entrant("random")
                .entrant(SENSIBLE)
                .run();

        assertThat(standings.lineups()).hasSize(lineups);
        assertThat(standings.entrants().get(0).strategy()).isSameAs(SENSIBLE);
        assertThat(standings.entrants().get(0).rating().low()).isPositive();
        assertThat(standings.entrants().get(0).games()).isEqualTo(500L * lineups);
    }

    @Test
    void twoNamesForOneStrategyTieExactlyBecauseSeatsRotate() {
        Standings standings = lab("handicap=2")
                .tournament()
                .entrant("random")
                .entrant(StrategySpec.<String, Wager.View>of((decision, random) -> random.pick(decision.moves())))
                .run();

        Estimate rating = standings.entrants().get(0).rating();
        assertThat(rating.estimate()).isCloseTo(0, within(1e-6));
        assertThat(rating.margin()).isPositive();
    }

    @Test
    void aComparisonCanChangeOneSeatAndAskAboutAnother() {
        var game = Wager.game();
        var lineup = Strategies.of(game.type()).parse("random; for seat 1");
        Comparison answer = Lab.of(game, lineup, name -> SENSIBLE)
                .seeds(1, 1000)
                .compare()
                .vs("seat.0=sensible")
                .vs("seat.1=sensible")
                .run();

        assertThat(answer.headline())
                .contains("seat.0=sensible lowers seat 1's win rate", "seat.1=sensible raises seat 1's win rate");
    }

    @Test
    void intervalsCoverTheTrueStrengthThoughTheGamesOfASeedAreCorrelated() {
        double[] truth = {0.7, 0, -0.7};
        Rng random = new Rng(1);
        int covered = 0;
        for (int trial = 0; trial < 400; trial++) {
            List<BradleyTerry.Block> blocks = new ArrayList<>();
            for (int block = 0; block < 20; block++) {
                blocks.add(block(truth, random));
            }
            covered += new BradleyTerry(3, blocks).strengths().get(0).contains(truth[0]) ? 1 : 0;
        }

        assertThat(covered).isBetween(368, 394);
    }

    // One draw decides every game of a seed.
    private static BradleyTerry.Block block(double[] truth, Rng random) {
        double[][] points = new double[truth.length][truth.length];
        for (int seed = 0; seed < 10; seed++) {
            double luck = random.nextDouble();
            for (int i = 0; i < truth.length; i++) {
                for (int j = 0; j < i; j++) {
                    boolean wins = luck < BradleyTerry.chance(truth[i] - truth[j]);
                    points[wins ? i : j][wins ? j : i] += 2;
                }
            }
        }
        return new BradleyTerry.Block(points);
    }
}
