package io.dungeonsim.app.environment;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Positions from random play on fixed seeds. They show which moves and fields some rules have. */
final class Survey {
    private static final int POSITIONS = 3000;
    private static final int MOST_GAMES = 1000;
    private static final int LONGEST_GAME = 300;
    private static final long STREAM = Chance.stream("survey");

    record Position<M, V>(V view, List<M> moves) {}

    private Survey() {}

    static <M, V> List<Position<M, V>> of(Game<M, V, ?> game) {
        List<Position<M, V>> positions = new ArrayList<>();
        State<M, V, ?> state = game.newState();
        MoveList legal = new MoveList();
        Rng random = new Rng(STREAM);
        int longest = Math.min(LONGEST_GAME, game.rules().decisionLimit());
        for (int games = 0; games < MOST_GAMES && positions.size() < POSITIONS; games++) {
            state.reset(random.nextLong(), null);
            for (int decisions = 0; decisions < longest && !state.isOver(); decisions++) {
                legal.fill(state);
                List<M> moves = new ArrayList<>();
                for (int i = 0; i < legal.size(); i++) {
                    moves.add(state.move(legal.get(i)));
                }
                positions.add(new Position<>(state.view(), moves));
                state.apply(legal.get(random.below(legal.size())), null);
            }
        }
        return positions;
    }

    /** Returns the names that were counted most often, in alphabetical order. */
    static List<String> commonest(Map<String, Integer> counts, int most) {
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .limit(most)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }
}
