package io.dungeonsim.lab;

import com.google.common.base.Splitter;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Metric;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.EventArm;
import io.dungeonsim.simulation.Result;
import io.dungeonsim.solver.Deals;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A strategy playing a list of deals. Deal {@code i}, from 0, has the seed {@code firstSeed + i}.
 *
 * @param usual the arm whose rules each deal changes
 */
record DealsArm<M, V>(EventArm<M, V> usual, Deals deals, long firstSeed) implements EventArm<M, V> {
    private static final String KIND = "deals\n";
    // A deal is one line that is not empty, so an empty line ends the list.
    private static final String END = "\n\n";

    static Optional<Arm> parse(String definition, Function<String, Arm> arms) {
        if (!definition.startsWith(KIND)) {
            return Optional.empty();
        }
        List<String> parts = Splitter.on(END).limit(3).splitToList(definition.substring(KIND.length()));
        EventArm<?, ?> usual = (EventArm<?, ?>) arms.apply(parts.get(2));
        return Optional.of(new DealsArm<>(usual, Deals.parse(parts.get(1), "deals"), Long.parseLong(parts.get(0))));
    }

    /** Returns the index of a seed's deal. */
    static int index(Deals deals, long firstSeed, long seed) {
        if (seed < firstSeed || Long.compareUnsigned(seed - firstSeed, deals.size()) >= 0) {
            throw new BadInputException("the list has no deal for the seed " + seed);
        }
        return (int) (seed - firstSeed);
    }

    /** Checks that every deal can be played, and reports the same metrics. */
    DealsArm<M, V> checked() {
        List<String> names = names(usual);
        for (int index = 0; index < deals.size(); index++) {
            if (!names(arm(index)).equals(names)) {
                throw new BadInputException("deal " + (index + 1) + " changes which metrics the game has");
            }
        }
        return this;
    }

    @Override
    public Game<M, V, ?> game() {
        return usual.game();
    }

    @Override
    public StrategySpec<M, V> strategy() {
        return usual.strategy();
    }

    @Override
    public String definition() {
        String lines = IntStream.range(0, deals.size()).mapToObj(deals::get).collect(Collectors.joining("\n"));
        return KIND + firstSeed + END + lines + END + usual.definition();
    }

    @Override
    public List<Metric> metrics() {
        return usual.metrics();
    }

    @Override
    public String scoreMetric() {
        return usual.scoreMetric();
    }

    @Override
    public Worker newWorker() {
        return worker(Arm::newWorker);
    }

    @Override
    public Worker newWorker(Consumer<Object> events) {
        return worker(arm -> arm.newWorker(events));
    }

    // Each deal has its own rules, and so its own worker.
    private Worker worker(Function<EventArm<M, V>, Worker> workers) {
        AtomicReference<@Nullable Worker> playing = new AtomicReference<>();
        return new Worker() {
            @Override
            public void play(long seed, Result result) {
                Worker worker = workers.apply(arm(index(deals, firstSeed, seed)));
                playing.set(worker);
                worker.play(seed, result);
                close();
            }

            @Override
            public void close() {
                Optional.ofNullable(playing.getAndSet(null)).ifPresent(Worker::close);
            }
        };
    }

    private EventArm<M, V> arm(int index) {
        return EventArm.of(deals.game(index, game()), strategy());
    }

    private static List<String> names(Arm arm) {
        return arm.metrics().stream().map(Metric::name).toList();
    }
}
