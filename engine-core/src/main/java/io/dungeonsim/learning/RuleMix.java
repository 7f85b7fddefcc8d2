package io.dungeonsim.learning;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/** Picks the rules of each seed's game, and keeps a player for each worker and set of rules. */
final class RuleMix<M, V, P> {
    private static final long STREAM = Chance.stream("rules");

    private final Training<M, V> training;
    private final Workers workers;
    private final Function<Game<M, V, ?>, P> newPlayer;
    private final List<Map<Game<M, V, ?>, P>> players = new ArrayList<>();

    RuleMix(Training<M, V> training, Workers workers, Function<Game<M, V, ?>, P> newPlayer) {
        this.training = training;
        this.workers = workers;
        this.newPlayer = newPlayer;
        for (int worker = 0; worker < training.threads; worker++) {
            players.add(new IdentityHashMap<>());
        }
    }

    /** Lets a worker's player for a seed play it, and returns the result. */
    <R> R play(int worker, long seed, Function<P, R> play) {
        Rng random = new Rng(Chance.key(seed, STREAM));
        Game<M, V, ?> game =
                random.nextDouble() < training.variantShare ? random.pick(training.variants) : training.game;
        workers.beginGame(worker, seed);
        try {
            return play.apply(players.get(worker).computeIfAbsent(game, newPlayer));
        } catch (BadInputException | CancellationException clear) {
            throw clear;
        } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError crash) {
            throw new TrainingFailedException(seed, "crashed in training: " + crash, crash);
        } finally {
            workers.endGame(worker);
        }
    }
}
