package io.dungeonsim.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.toy.Crypt;
import io.dungeonsim.toy.CryptState.View;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrategiesTest {
    private final Game<String, View, String> game = Crypt.game("player.hp=19");
    private final Strategies<String, View> strategies = Strategies.of(game.type());

    private List<String> moves(Bot<String, View> bot, long seed) {
        var match = game.start(seed);
        bot.finish(match);
        return match.history();
    }

    private long wins(String strategy) {
        Bot<String, View> bot = strategies.parse(strategy).newBot(game);
        return LongStream.range(0, 400)
                .mapToObj(game::start)
                .peek(bot::finish)
                .filter(match -> match.outcome() == Outcome.WON)
                .count();
    }

    @Test
    void aSpecPrintsAsTheTextThatSelectsIt() {
        var spec = strategies.parse("MCTS: mistakes=0.05, Iterations=50, depth=40");
        assertThat(spec).hasToString("mcts@2:iterations=50,mistakes=5%");
        assertThat(strategies.parse(spec.toString()).label()).isEqualTo("mcts:iterations=50,mistakes=5%");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            randon                  > did you mean 'random'?
            random@2                > this build has random@1
            mcts:iteration=5        > did you mean 'iterations'?
            mcts:iterations=0       > out of range
            mcts:iterations         > needs a value
            mcts:depth=1,depth=2    > given twice
            random:mistakes=5       > as in 5% or 0.05
            mcts:rollout=mcts       > its own rollout
            mcts:rollout=nobody     > unknown strategy 'nobody'
            """)
    void aMistakeInASpecIsNamed(String text, String message) {
        assertThatThrownBy(() -> strategies.parse(text).newBot(game))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aBotCarriesNothingFromGameToGame() {
        var spec = strategies.parse("mcts:iterations=20,mistakes=20%");
        Bot<String, View> used = spec.newBot(game);
        for (long seed = 0; seed < 20; seed++) {
            assertThat(moves(used, seed)).isEqualTo(moves(spec.newBot(game), seed));
        }
    }

    @Test
    void aStrategysDrawsDoNotTouchTheGames() {
        Strategy<String, View> quiet = (decision, random) -> "fight";
        Strategy<String, View> busy = (decision, random) -> {
            decision.sample(random).apply(decision.code(random.below(2)), null);
            return "fight";
        };
        var one = game.start(5);
        var other = game.start(5);
        StrategySpec.of(quiet).newBot(game).finish(one);
        StrategySpec.of(busy).newBot(game).finish(other);
        assertThat(other.save()).isEqualTo(one.save());
    }

    @Test
    void samplesVaryButAClairvoyantStrategySeesTheTruthAndIsLabelled() {
        var match = game.start(5);
        Set<String> sampled = new HashSet<>();
        Strategy<String, View> sampler = (decision, random) -> {
            for (int i = 0; i < 20; i++) {
                sampled.add(Checksum.of(decision.sample(random)));
            }
            return "fight";
        };
        StrategySpec.of(sampler).newBot(game).choose(match);
        assertThat(sampled).hasSizeGreaterThan(15);

        List<String> seen = new ArrayList<>();
        var oracle = StrategyType.<String, View>clairvoyantBuilder(
                        "oracle", (compiled, spec) -> (decision, truth, random) -> {
                            seen.add(Checksum.of(truth));
                            return 0;
                        })
                .build();
        StrategySpec.of(oracle).newBot(game).choose(match);
        assertThat(seen).containsExactly(match.checksum());
        assertThat(oracle.isClairvoyant()).isTrue();
    }

    @Test
    void aStrategyThatChoosesAnIllegalMoveThrows() {
        Strategy<String, View> cheat = (decision, random) -> "win";
        assertThatThrownBy(() -> StrategySpec.of(cheat).newBot(game).choose(game.start(1)))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining("'win'");
    }

    @Test
    void mistakesReplaceThatShareOfMovesWithRandomOnes() {
        Strategy<String, View> fighter = (decision, random) -> "fight";
        Bot<String, View> bot = StrategySpec.of(fighter).with("mistakes", "30%").newBot(game);
        long slips = LongStream.range(0, 3000)
                .filter(seed -> !bot.choose(game.start(seed)).equals("fight"))
                .count();
        // A third of the random moves are the strategy's own.
        assertThat(slips).isBetween(530L, 670L);
    }

    @Test
    void nearBestReplacesThatShareOfMovesWithAnotherMove() {
        Strategy<String, View> fighter = (decision, random) -> "fight";
        Bot<String, View> bot =
                StrategySpec.of(fighter).with("near-best", "30%").newBot(game);
        long others = LongStream.range(0, 1000)
                .filter(seed -> !bot.choose(game.start(seed)).equals("fight"))
                .count();
        assertThat(others).isBetween(255L, 345L);
    }

    @Test
    void aStrategysOwnOptionCalledNearBestKeepsItsMeaning() {
        StrategyType<String, View> type = StrategyType.<String, View>builder(
                        "old", (compiled, spec) -> (decision, random) -> "fight")
                .option(StrategyOption.integer("near-best", 0, 0, 9, "its own"))
                .build();
        Bot<String, View> bot = StrategySpec.of(type).with("near-best", 1).newBot(game);
        assertThat(bot.choose(game.start(1))).isEqualTo("fight");
    }

    @Test
    void mctsBeatsRandomAndGetsBetterWithMoreIterations() {
        long few = wins("mcts:iterations=4");
        assertThat(few).isGreaterThan(wins("random") + 20);
        assertThat(wins("mcts:iterations=100")).isGreaterThan(few + 20);
    }
}
