package io.dungeonsim.scoundrel;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.solver.Solver;
import org.junit.jupiter.api.Test;

/** The examples in docs/scoundrel.md. */
class ManualTest {
    @Test
    void aStackedDeckIsPlayedAndPreviewed() {
        var rules = ScoundrelRules.official().withStackedDeck(Card.parseAll("7D 10S 5H 2C AS"));
        var match = Scoundrel.game(rules).start(1);
        match.playText("equip 7D");
        var preview = match.preview(new ScoundrelMove.Fight(Card.parse("10S")));

        assertThat(preview.summary()).isEqualTo("take 3 damage; weapon then fights up to 10");
    }

    @Test
    void theSolverIsCalledFromJava() {
        var game = Scoundrel.game(ScoundrelRules.official());
        var solver = Solver.of(game);
        var match = game.start(42);
        var solution = solver.solve(match); // outcome(): won, lost or unfinished
        solution.moves().forEach(match::play);
        var review = solver.review(match); // losingMove(), if there was one
        var winnable = Simulation.of(solver.arm()).seeds(1, 1000).run().winRate();

        assertThat(match.outcome()).isEqualTo(Outcome.WON);
        assertThat(review.losingMove()).isEmpty();
        assertThat(winnable.estimate()).isBetween(0.98, 0.999);
    }
}
