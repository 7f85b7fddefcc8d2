package io.dungeonsim.explain;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.NextBestMove;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Follows a person's game, and asks at each choice what a strategy would play. It asks two bots with separate chance,
 * because a strategy that samples does not always agree with itself, and that is no mistake of the person's.
 */
final class MoveComparer<M, V> implements Tasks.Runner<MoveComparer.Compared<M>> {
    private static final long ASKING = Chance.stream("playtest-asking");
    // Finding the next-best move takes playouts, so it is done at a sample of the choices.
    private static final int NEXT_BEST_POSITIONS = 3000;
    private static final int NEXT_BEST_POSITIONS_A_GAME = 60;

    private final PeoplesGames<M, V> people;
    private final MoveKinds<M, V> kinds;
    private final Bot<M, V> one;
    private final Bot<M, V> other;
    private final NextBestMove<M, V> nextBest;
    private final State<M, V, ?> state;
    private final MoveList legal = new MoveList();
    private final double nextBestShare;

    /** A move that neither bot would have played, in one of the games, after some moves. */
    record Departure<M>(int game, int position, M played, M instead, String playedKind, String insteadKind) {}

    /** What one game showed: the agreement at every choice, and at those where the next-best move was found too. */
    record Compared<M>(Agreement all, Agreement withNextBest, List<Departure<M>> departures) {}

    MoveComparer(PeoplesGames<M, V> people, StrategySpec<M, V> strategy) {
        this.people = people;
        kinds = new MoveKinds<>(people.game());
        one = strategy.newBot(people.game());
        other = strategy.newBot(people.game());
        nextBest = new NextBestMove<>(people.game());
        state = people.game().newState();
        double moves = people.matches().stream().mapToLong(Match::decisions).sum();
        nextBestShare = Math.min(
                        NEXT_BEST_POSITIONS,
                        NEXT_BEST_POSITIONS_A_GAME * (double) people.matches().size())
                / moves;
    }

    @Override
    public Compared<M> run(int game) {
        Match<M, V, ?> match = people.matches().get(game);
        Rng random = new Rng(Chance.key(Chance.key(match.seed(), ASKING), game));
        one.newGame(random.nextLong());
        other.newGame(random.nextLong());
        Consumer<? super Object> listener = one.<Object>listenerWith(other.listener());
        state.reset(match.seed(), listener);
        Agreement all = Agreement.NONE;
        Agreement withNextBest = Agreement.NONE;
        List<Departure<M>> departures = new ArrayList<>();
        List<M> history = match.history();
        // Play may go on past the goal, but it no longer matters.
        for (int position = 0; position < history.size() && !state.isWon(); position++) {
            legal.fill(state);
            int played = codeOf(history.get(position));
            if (people.isPersons(state.seat())) {
                Agreement.Pair own = new Agreement.Pair(ask(one, position, played), ask(other, position, played));
                if (legal.size() > 1) {
                    all = all.plus(Agreement.of(legal.size(), played, own, own));
                    if (random.nextDouble() < nextBestShare) {
                        withNextBest = withNextBest.plus(Agreement.of(legal.size(), played, own, next(own, random)));
                    }
                }
                if (own.shareOf(played) == 0) {
                    departures.add(departure(game, position, state.move(played), state.move(own.one())));
                }
            } else if (!people.game().seatsCompete()) {
                one.forget();
                other.forget();
            }
            state.apply(played, listener);
        }
        one.endGame(state);
        other.endGame(state);
        return new Compared<>(all, withNextBest, departures);
    }

    @Override
    public void close() {
        try (other;
                nextBest) {
            one.close();
        }
    }

    private int codeOf(M move) {
        return IntStream.range(0, legal.size())
                .map(legal::get)
                .filter(code -> state.move(code).equals(move))
                .findFirst()
                .orElseThrow();
    }

    private int ask(Bot<M, V> bot, int position, int played) {
        int chosen = bot.choose(state, position);
        if (chosen != played) {
            bot.forget();
        }
        return chosen;
    }

    private Agreement.Pair next(Agreement.Pair own, Rng random) {
        return new Agreement.Pair(
                nextBest.otherThan(own.one(), state, random), nextBest.otherThan(own.other(), state, random));
    }

    private Departure<M> departure(int game, int position, M played, M instead) {
        V view = state.view();
        return new Departure<>(game, position, played, instead, kinds.of(played, view), kinds.of(instead, view));
    }
}
