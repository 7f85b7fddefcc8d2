package io.dungeonsim.scoundrel;

import static io.dungeonsim.scoundrel.StackedDeck.legal;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.conformance.Conformance;
import io.dungeonsim.effect.RunawayEffectException;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.State;
import io.dungeonsim.solver.Solver;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.testing.RandomCards;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** Holds the engine, its events and its solver to their promises under example, varied and generated rules. */
class GeneratedEffectsTest {
    private static ScoundrelRules generated(int seed, String deck) {
        RandomCards cards = new RandomCards(
                seed,
                effects -> Scoundrel.type()
                        .words()
                        .forEach(word -> effects.add(word.kind(), word.name(), word.example())));
        return Written.with(
                seed % 2 == 0 ? ScoundrelRules.official() : ScoundrelRules.defaults(),
                cards.scoundrel() + "run.dungeons: " + (seed % 5 == 0 ? 2 : 1) + "\ndeck.cards: [" + deck + "]");
    }

    @Test
    void mostGeneratedEffectsPlayAndTheirEventsTellEveryChange() {
        Set<Class<?>> heard = new HashSet<>();
        int played = 0;
        for (int seed = 0; seed < 200; seed++) {
            var game = Scoundrel.game(generated(seed, "joker, 6C, 5D, 3H, 4H, 9S, joker, 6C, 2S, 17C"));
            try {
                for (int deal = 0; deal < 3; deal++) {
                    for (ScoundrelEvent event : Scene.follow(game, 3L * seed + deal)) {
                        assertThat(game.describe(event)).endsWith(".");
                        heard.add(event.getClass());
                    }
                }
                played++;
            } catch (RunawayEffectException stopped) {
                assertThat(stopped).hasMessageMatching("the effects of '(joker|6C|5D|house-rules.rule)' .*");
            }
        }
        assertThat(played).isGreaterThan(170);
        assertThat(heard).containsExactlyInAnyOrder(ScoundrelEvent.class.getPermittedSubclasses());
    }

    @Test
    void generatedEffectsConformAndEveryStrategyPlaysThem() {
        for (int seed = 0; seed < 6; seed++) {
            var game = Scoundrel.game(
                    generated(seed, "joker, 6C, 5D, 3H, 9S, 2S, 17C").with("limits.decisions", 60));
            var strategy = Strategies.of(Scoundrel.type())
                    .parse(List.of("greedy", "expert", "oracle:nodes=2000").get(seed % 3));
            assertThat(Conformance.of(game)
                            .seeds(1, 3)
                            .strategy(strategy)
                            .verify()
                            .games())
                    .isEqualTo(3);
        }
    }

    @Test
    void theSolverAgreesWithTryingEveryMove() {
        Map<Outcome, Integer> verdicts = new HashMap<>();
        for (int seed = 0; seed < 80; seed++) {
            var game = Scoundrel.game(generated(seed, "joker, 6C, 5D, 9S, 8C")
                    .withHp(6 + seed % 12)
                    .with("limits.decisions", 7));
            var match = game.start(seed);
            var solution = Solver.of(game).solve(match);
            boolean winnable = canWin(game, match.copyState(), 7);
            assertThat(solution.outcome()).as("seed %d", seed).isEqualTo(winnable ? Outcome.WON : Outcome.LOST);
            solution.moves().forEach(match::play);
            assertThat(match.outcome() == Outcome.WON).isEqualTo(winnable);
            verdicts.merge(solution.outcome(), 1, Integer::sum);
        }
        assertThat(verdicts.values()).hasSize(2).allMatch(count -> count >= 15);
    }

    private static boolean canWin(
            Game<ScoundrelMove, ScoundrelView, ScoundrelEvent> game,
            State<ScoundrelMove, ScoundrelView, ScoundrelEvent> state,
            int movesLeft) {
        if (state.isOver() || movesLeft == 0) {
            return state.isWon();
        }
        MoveList moves = new MoveList();
        moves.fill(state);
        var next = game.newState();
        for (int i = 0; i < moves.size(); i++) {
            next.copyFrom(state);
            try {
                next.apply(moves.get(i), null);
            } catch (RunawayEffectException noWin) {
                continue;
            }
            if (canWin(game, next, movesLeft - 1)) {
                return true;
            }
        }
        return false;
    }

    @Test
    void theSolverFindsAWinThatNeedsLessHp() {
        var rules = Written.rules("cards: {joker: {effect: {if: hp < 12, discard: each monster}}}");
        var match = Written.play(rules, "10D 9S joker 99C", "");
        assertThat(Solver.of(match.game()).solve(match).moves())
                .map(String::valueOf)
                .contains("barehand 9S");
    }

    @Test
    void theExampleFilesConformWithoutWarningsAndTheirEventsTellEveryChange() {
        for (String name : Written.EXAMPLES) {
            var game = Scoundrel.game(
                    Written.example(name).withHp(120).withMaxHp(0).withShuffle(true));
            assertThat(game.warnings()).isEmpty();
            var random = Strategies.of(Scoundrel.type()).parse("random");
            assertThat(Conformance.of(game)
                            .seeds(1, 3)
                            .strategy(random)
                            .verify()
                            .decisions())
                    .isPositive();
            assertThat(Scene.follow(game, 1)).isNotEmpty();
        }
    }

    @Provide
    Arbitrary<ScoundrelRules> plainRules() {
        return RandomRules.withUpTo(40, 150);
    }

    @Property(tries = 40)
    void theEventsOfPlainRulesTellEveryChange(@ForAll("plainRules") ScoundrelRules rules) {
        assertThat(Scene.follow(Scoundrel.game(rules), 1)).isNotEmpty();
    }

    @Property(tries = 100)
    void namingACardChangesNoDealMoveEventOrResult(@ForAll("plainRules") ScoundrelRules rules) {
        var plain = Scoundrel.game(rules).start(rules.hp());
        var named = Scoundrel.game(rules.with("cards.2C.name", "Rat")).start(rules.hp());
        assertThat(named.openingEvents()).isEqualTo(plain.openingEvents());
        Rng random = new Rng(1);
        while (!plain.isOver()) {
            assertThat(legal(named)).isEqualTo(legal(plain));
            ScoundrelMove move = random.pick(plain.legalMoves());
            assertThat(named.play(move)).isEqualTo(plain.play(move));
            assertThat(named.metrics()).isEqualTo(plain.metrics());
        }
        assertThat(List.of(named.outcome(), named.cause())).isEqualTo(List.of(plain.outcome(), plain.cause()));
    }
}
