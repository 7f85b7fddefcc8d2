package io.dungeonsim.scoundrel;

import static io.dungeonsim.scoundrel.StackedDeck.DEFAULTS;
import static io.dungeonsim.scoundrel.StackedDeck.OFFICIAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.scoundrel.ScoundrelRules.Durability;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeOrder;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.solver.Budget;
import io.dungeonsim.solver.Deals;
import io.dungeonsim.solver.Solver;
import io.dungeonsim.strategy.Strategies;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SolverTest {
    private static final int DEALS_PER_SETTING = Integer.getInteger("deals", 8);

    @ParameterizedTest
    @EnumSource(FleeAllowed.class)
    void itAgreesWithExhaustiveSearchUnderEverySwitch(FleeAllowed allowed) {
        Rng random = new Rng(allowed.ordinal());
        for (Durability durability : Durability.values()) {
            for (FleeOrder order : FleeOrder.values()) {
                for (int roomSize = 3; roomSize <= 6; roomSize++) {
                    ScoundrelRules rules = DEFAULTS.withFleeAllowed(allowed)
                            .withDurability(durability)
                            .withFleeOrder(order)
                            .withRoomSize(roomSize);
                    for (int deal = 0; deal < DEALS_PER_SETTING; deal++) {
                        checkLeastWinningHp(
                                shortGame(rules.withWeaponOptional(deal % 2 == 0), random), random.nextLong());
                    }
                }
            }
        }
    }

    private static ScoundrelRules shortGame(ScoundrelRules rules, Rng random) {
        boolean always = rules.fleeAllowed() == FleeAllowed.ALWAYS;
        List<Card> deck = Stream.generate(() -> random.pick(DEFAULTS.cards()))
                .limit(always ? 5 + random.below(6) : 6 + random.below(8))
                .toList();
        ScoundrelRules game =
                rules.withCards(deck).withPotionsPerRoom(random.below(3)).withShuffle(random.below(2) == 0);
        // Endless shuffles can be searched exhaustively only up to a limit.
        boolean limited = (always && rules.fleeOrder() == FleeOrder.SHUFFLED) || random.below(5) == 0;
        return limited ? game.with("limits.decisions", deck.size() + random.below(5)) : game;
    }

    // Wrong pruning shows only where a win is barely possible, so this checks the least HP that wins, and one less.
    private static void checkLeastWinningHp(ScoundrelRules rules, long seed) {
        int losing = 0;
        int winning = 200;
        while (winning - losing > 1) {
            int hp = (losing + winning) / 2;
            Outcome outcome =
                    Solver.of(Scoundrel.game(rules.withHp(hp))).solve(seed).outcome();
            assertThat(outcome).as("%s, seed %d, HP %d", rules, seed, hp).isNotEqualTo(Outcome.UNFINISHED);
            losing = outcome == Outcome.WON ? losing : hp;
            winning = outcome == Outcome.WON ? hp : winning;
        }
        var match = Scoundrel.game(rules.withHp(winning)).start(seed);
        Solver.of(match.game()).solve(match).moves().forEach(match::play);
        assertThat(match.outcome())
                .as("%s, seed %d, HP %d", rules, seed, winning)
                .isEqualTo(Outcome.WON);
        if (losing > 0) {
            assertThat(ExhaustiveSearch.canWin(
                            Scoundrel.game(rules.withHp(losing)).start(seed)))
                    .as("%s, seed %d, HP %d", rules, seed, losing)
                    .isFalse();
        }
    }

    @Provide
    Arbitrary<ScoundrelRules> shortRules() {
        return RandomRules.withUpTo(9, 25).map(rules -> rules.with("limits.decisions", 12));
    }

    @Property(tries = 200)
    void itAgreesFromTheMiddleOfARoomAndFindsTheLosingMove(
            @ForAll("shortRules") ScoundrelRules rules, @ForAll long seed) {
        var match = Scoundrel.game(rules).start(seed);
        var solver = Solver.of(match.game());
        Rng random = new Rng(seed);
        int lastWinnable = -1;
        while (true) {
            boolean winnable = ExhaustiveSearch.canWin(match);
            assertThat(solver.solve(match).outcome()).isEqualTo(winnable ? Outcome.WON : Outcome.LOST);
            lastWinnable = winnable ? match.decisions() : lastWinnable;
            if (match.isOver()) {
                break;
            }
            match.play(random.pick(match.legalMoves()));
        }
        var review = solver.review(match);
        assertThat(review.lastWinnable().orElse(-1)).isEqualTo(lastWinnable);
        assertThat(review.losingMove().orElse(0)).isEqualTo(match.outcome() == Outcome.WON ? 0 : lastWinnable + 1);
    }

    @Test
    void endlessShufflesAreDecidedOnShortDecks() {
        Rng random = new Rng(5);
        for (int deal = 0; deal < 40; deal++) {
            List<Card> deck = Stream.generate(() -> random.pick(DEFAULTS.cards()))
                    .limit(5 + deal % 6)
                    .toList();
            var game = Scoundrel.game(
                    DEFAULTS.withFleeAllowed(FleeAllowed.ALWAYS).withHp(12).withCards(deck));
            assertThat(Solver.of(game).solve(deal).outcome()).as("%s", deck).isNotEqualTo(Outcome.UNFINISHED);
        }
    }

    @Test
    void aSpentBudgetIsUnfinishedAndNeverAGuess() {
        var solver = Solver.of(Scoundrel.game(DEFAULTS));
        var starved = solver.withBudget(Budget.standard().withNodes(5)).solve(3);
        assertThat(solver.solve(3).outcome()).isEqualTo(Outcome.WON);
        assertThat(starved.outcome()).isEqualTo(Outcome.UNFINISHED);
        assertThat(starved.nodes()).isEqualTo(5);
        assertThat(starved.moves()).isEmpty();
    }

    @Test
    void theMemoryBudgetStopsASearchBeforeItsNodesRunOut() {
        var game = Scoundrel.game(DEFAULTS.withFleeAllowed(FleeAllowed.ALWAYS).withHp(3));
        var solution =
                Solver.of(game).withBudget(Budget.standard().withMebibytes(1)).solve(1);
        assertThat(solution.outcome()).isEqualTo(Outcome.UNFINISHED);
        assertThat(solution.nodes()).isLessThan(Budget.standard().nodes());
    }

    @Test
    void aReviewThatRunsOutOfBudgetBlamesNoMove() {
        var match = Scoundrel.game(OFFICIAL).start(3);
        var review = Solver.of(match.game())
                .withBudget(Budget.standard().withNodes(1))
                .review(match);
        assertThat(review.isComplete()).isFalse();
        assertThat(review.losingMove()).isEmpty();
    }

    @Test
    void theOracleWinsExactlyTheWinnableDeals() {
        var game = Scoundrel.game(DEFAULTS.withHp(16));
        var oracle = Strategies.of(game.type()).parse("oracle");
        List<Outcome> solved = new ArrayList<>();
        List<Outcome> played = new ArrayList<>();
        Simulation.of(Solver.of(game).arm())
                .seeds(1, 80)
                .onGame(row -> solved.add(row.outcome()))
                .run();
        Simulation.of(game, oracle)
                .seeds(1, 80)
                .onGame(row -> played.add(row.outcome()))
                .run();
        assertThat(played).isEqualTo(solved).contains(Outcome.WON, Outcome.LOST);
        assertThat(oracle.type().isClairvoyant()).isTrue();
    }

    @Test
    void anArmOfDealsIsRebuiltFromItsDefinition() {
        Deals deals = Deals.parse("# two deals\n\nAC AS\n\"2c,3h\"  # easy\n", "deals.txt");
        Arm arm = Solver.of(Scoundrel.game(OFFICIAL))
                .withBudget(Budget.standard().withNodes(99))
                .arm(deals, -1);
        Arm rebuilt =
                Solver.parseArm(arm.definition(), getClass().getClassLoader()).orElseThrow();
        List<Outcome> outcomes = new ArrayList<>();
        Simulation.of(rebuilt)
                .seeds(-1, 2)
                .onGame(row -> outcomes.add(row.outcome()))
                .run();
        assertThat(rebuilt.definition()).isEqualTo(arm.definition());
        assertThat(outcomes).containsExactly(Outcome.LOST, Outcome.WON);
        assertThat(Solver.parseArm("game\nscoundrel", getClass().getClassLoader()))
                .isEmpty();
    }

    @Test
    void aMatchUnderOtherRulesIsRefused() {
        assertThatThrownBy(() -> Solver.of(Scoundrel.game(OFFICIAL))
                        .solve(Scoundrel.game(DEFAULTS).start(1)))
                .hasMessageContaining("other rules");
    }
}
