package io.dungeonsim.shrink;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.strategy.StrategyType;
import java.util.ArrayList;
import java.util.List;

/** Plays many games in several styles, from other seeds and from points of the best line. */
final class Rollouts<M, V, E> {
    private static final int STYLES = 16;

    private final Search<M, V, E> search;
    private final Attempt<M, V, E> attempt;
    private final List<Bot<M, V>> bots = new ArrayList<>();

    Rollouts(Search<M, V, E> search) {
        this.search = search;
        attempt = search.newAttempt();
        // The game's oldest strategies never change, and so neither does the result.
        Strategies<M, V> strategies = Strategies.of(search.game.type());
        for (StrategyType<M, V> type : strategies.all()) {
            if (type.name().equals("greedy") || type.name().equals("expert")) {
                addBot(StrategySpec.of(strategies.versions(type.name()).get(0)));
            }
        }
    }

    void run() {
        while (search.goesOn()) {
            search.startAnywhere(attempt);
            int style = search.random.below(STYLES);
            if (style < bots.size()) {
                playAs(bots.get(style));
            } else if (style < STYLES / 2) {
                List<Line.Move> moves = search.best().moves();
                Repair.follow(search, attempt, moves.subList(search.random.below(moves.size() + 1), moves.size()));
            } else {
                playWithHabits(search.random.nextLong(), 1 + search.random.below(8));
            }
            search.offer(attempt);
        }
        bots.forEach(Bot::close);
    }

    private void addBot(StrategySpec<M, V> strategy) {
        try {
            bots.add(strategy.newBot(search.game));
        } catch (BadInputException refusesTheseRules) {
            // The other styles need no strategy.
        }
    }

    private void playAs(Bot<M, V> bot) {
        try {
            bot.newGame(attempt.seed());
            while (search.mayExtend(attempt) && search.goesOn()) {
                search.spend(Search.COST_OF_BOT_MOVE);
                search.play(attempt, bot);
            }
            if (attempt.state().isOver()) {
                bot.endGame(attempt.state());
            }
        } catch (RuntimeException | StackOverflowError | AssertionError metTheFaultInASample) {
            // The fault may be near, since the strategy's samples are like this position.
            playWithHabits(0, 1);
        }
    }

    /**
     * Prefers the same moves throughout a game, and plays at random once in {@code oneIn} moves. Habits reach positions
     * that uniform play rarely does, such as many turns passed in a row.
     */
    private void playWithHabits(long key, int oneIn) {
        while (search.mayExtend(attempt)) {
            MoveList legal = attempt.legal();
            int code = legal.get(search.random.below(legal.size()));
            if (search.random.below(oneIn) > 0) {
                for (int i = 0; i < legal.size(); i++) {
                    code = Chance.bits(key, legal.get(i)) > Chance.bits(key, code) ? legal.get(i) : code;
                }
            }
            search.play(attempt, code);
        }
    }
}
