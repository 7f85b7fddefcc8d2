package io.dungeonsim.explain;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.explain.Choices.Weight;
import io.dungeonsim.game.Game;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Draws unforced decisions evenly from all games, and judges how much each matters. */
final class ChoiceSampler<M, V> {
    static final int SAMPLES = 100;
    static final int MOST_MOVES = 5;

    private static final long STREAM = Chance.stream("choices");
    private static final double IDLE_BELOW = 0.03;
    private static final double DECISIVE_FROM = 0.10;
    private static final double LEVEL = 0.05;

    private final int wanted;
    // Each decision gets a random key, and those with the least keys are kept.
    private final PriorityQueue<Drawn<M, V>> drawn = new PriorityQueue<>(
            Comparator.<Drawn<M, V>>comparingLong(Drawn::key).reversed());
    private long decisions;
    private long forced;

    private record Drawn<M, V>(long key, MoveLog<M, V, ?> game, int position) {}

    ChoiceSampler(int wanted) {
        this.wanted = wanted;
    }

    void add(MoveLog<M, V, ?> game) {
        decisions += game.ownMoves;
        forced += game.ownMoves - game.unforced.cardinality();
        long stream = Chance.key(game.seed, STREAM);
        game.unforced.stream().forEach(position -> {
            long key = Chance.bits(stream, position);
            if (drawn.size() < wanted || key < drawn.element().key()) {
                drawn.add(new Drawn<>(key, game, position));
            }
            if (drawn.size() > wanted) {
                drawn.remove();
            }
        });
    }

    Choices judge(Game<M, V, ?> game, StrategySpec<M, V> judge, Batches batches) {
        List<Choices.Judged> judged = new ArrayList<>();
        for (Drawn<M, V> one :
                drawn.stream().sorted(Comparator.comparingLong(Drawn::key)).toList()) {
            if (batches.isPartial()) {
                break;
            }
            PlayedGame<M, V> played = one.game().replay(game);
            Playouts<M, V> playouts = played.playouts(one.position(), judge);
            List<M> moves = movesToTry(playouts.legalMoves(), played.moveAfter(one.position()), one.key());
            // Each decision has its own samples, so that their errors are independent.
            Wins wins = batches.wins(moves.stream().map(playouts::after).toList(), one.key() >> 2, SAMPLES);
            if (!batches.isPartial()) {
                judged.add(judge(one, moves, wins));
            }
        }
        judged.sort(Comparator.comparingDouble(one -> -one.gap()));
        return new Choices(decisions, forced, List.copyOf(judged));
    }

    /** Returns the move that was played, and some others at random. */
    private static <M> List<M> movesToTry(List<M> legal, M played, long key) {
        return IntStream.range(0, legal.size())
                .boxed()
                .sorted(Comparator.comparingLong(
                        index -> legal.get(index).equals(played) ? Long.MIN_VALUE : Chance.bits(key, index)))
                .limit(MOST_MOVES)
                .map(legal::get)
                .toList();
    }

    private static <M> Choices.Judged judge(Drawn<M, ?> decision, List<M> moves, Wins wins) {
        List<Integer> order = wins.bestFirst();
        int best = order.get(0);
        int worst = order.get(order.size() - 1);
        double gap = (double) (wins.count(best) - wins.count(worst)) / wins.samples();
        int pairs = moves.size() * (moves.size() - 1) / 2;
        boolean decisive = gap >= DECISIVE_FROM && wins.paired(best, worst).p() * pairs <= LEVEL;
        return new Choices.Judged(
                decision.game().seed,
                decision.position() + 1,
                String.valueOf(moves.get(best)),
                String.valueOf(moves.get(worst)),
                gap,
                decisive ? Weight.DECISIVE : gap < IDLE_BELOW ? Weight.IDLE : Weight.UNCLEAR);
    }
}
