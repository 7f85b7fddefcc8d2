package io.dungeonsim.explain;

import com.google.common.base.Splitter;
import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Redraw;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.EventArm;
import io.dungeonsim.simulation.Result;
import io.dungeonsim.simulation.SeatMetrics;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A strategy playing on from samples of a position. It is an {@link Arm}, so any simulation or batch can run it.
 *
 * <pre>{@code
 * Summary summary = Simulation.of(Playouts.from(match, strategy)).seeds(1, 1000).run();
 * }</pre>
 *
 * <p>A seed picks one sample: a world that fits all that the player has seen, with hidden cards and future chance
 * redrawn. The true hidden state is never played. Playouts of one position meet the same sample on the same seed,
 * whatever their strategy or first move. Metrics count from the start of the game. It is immutable and thread-safe.
 *
 * <p>Where seats compete, the player is the seat that the strategy is {@link StrategySpec#askingAbout asking about}, or
 * else the seat to move. A strategy that observes the game hears only what happens after the position.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class Playouts<M, V> implements EventArm<M, V> {
    private static final String KIND = "playouts";
    // A game may sample as it deals, so a bare seed could give the very future of the game that has that seed.
    private static final long SAMPLES = Chance.stream("playouts");
    private static final int BOT_CHOOSES = -1;

    private final Start<M, V, ?> start;
    private final StrategySpec<M, V> strategy;
    private final int firstMove;
    private final boolean stopsAtWin;

    /** Finds what a {@link #definition()} names. */
    public interface Names {
        /** Returns the game with an id. */
        GameType<?, ?, ?> game(String id);

        /** Returns the strategy that a text selects. */
        <M, V> StrategySpec<M, V> strategy(GameType<M, V, ?> game, String text);
    }

    private record Start<M, V, E>(Game<M, V, E> game, State<M, V, E> truth, Replay replay, List<M> legal, int seat) {
        Start(Match<M, V, E> match, StrategySpec<M, V> strategy) {
            this(match, Seats.require(match.game(), strategy.askedSeat().orElse(usualSeat(match))));
        }

        // An opponent's legal moves may differ from sample to sample, and would reveal its hand.
        private Start(Match<M, V, E> match, int seat) {
            this(
                    match.game(),
                    match.copyState(),
                    match.toReplay(),
                    match.game().seatsCompete() ? match.legalMoves(seat) : match.legalMoves(),
                    seat);
        }

        private static int usualSeat(Match<?, ?, ?> match) {
            return match.game().seatsCompete() && !match.isOver() ? match.seat() : 0;
        }

        State<M, V, E> sample(long seed, State<M, V, E> world) {
            world.copyFrom(truth);
            if (!world.isOver()) {
                Seats.resample(world, seat, Chance.key(seed, SAMPLES));
            }
            return world;
        }

        State<M, V, E> sample(long seed) {
            return sample(seed, game.newState());
        }

        List<E> pastEvents() {
            Match<M, V, E> again = Match.start(game, replay.seed(), replay.redraws());
            List<E> events = new ArrayList<>(again.openingEvents());
            replay.moves().forEach(move -> events.addAll(again.playText(move)));
            return events;
        }
    }

    private Playouts(Start<M, V, ?> start, StrategySpec<M, V> strategy, int firstMove, boolean stopsAtWin) {
        this.start = start;
        this.strategy = strategy;
        this.firstMove = firstMove;
        this.stopsAtWin = stopsAtWin;
    }

    /** Returns the playouts from a match's present position. Later moves of the match do not change them. */
    public static <M, V> Playouts<M, V> from(Match<M, V, ?> match, StrategySpec<M, V> strategy) {
        return new Playouts<>(new Start<>(match, strategy), strategy, BOT_CHOOSES, false);
    }

    /** Rebuilds playouts from their {@link #definition()}. It returns nothing for an arm of another kind. */
    public static Optional<Arm> parse(String definition, Names names) {
        List<String> lines = Splitter.on('\n').limit(5).splitToList(definition);
        if (lines.size() < 5 || !lines.get(0).equals(KIND)) {
            return Optional.empty();
        }
        Replay replay = Replay.parse(lines.get(4), "position");
        return Optional.of(parse(names.game(replay.gameId()), replay, lines, names));
    }

    private static <M, V> Arm parse(GameType<M, V, ?> type, Replay replay, List<String> lines, Names names) {
        StrategySpec<M, V> strategy = names.strategy(type, lines.get(1));
        return new Playouts<>(
                new Start<>(Match.resume(type, replay), strategy),
                strategy,
                Integer.parseInt(lines.get(2)),
                Boolean.parseBoolean(lines.get(3)));
    }

    /**
     * Returns these playouts with the first move given, and the rest left to the strategy.
     *
     * @throws IllegalMoveException if the move is not legal in the position
     */
    public Playouts<M, V> after(M move) {
        int index = start.legal().indexOf(move);
        if (index < 0) {
            throw new IllegalMoveException(Spelling.quote(String.valueOf(move)) + " is not among " + start.legal());
        }
        return new Playouts<>(start, strategy, index, stopsAtWin);
    }

    /** Returns these playouts with each one stopped once it counts as won, which saves time if only wins matter. */
    Playouts<M, V> untilWon() {
        return new Playouts<>(start, strategy, firstMove, true);
    }

    /** Returns the seat whose knowledge is sampled and whose wins count. */
    public int seat() {
        return start.seat();
    }

    /** Returns the legal moves of the position; none if the game is over or an opponent of {@link #seat()} is to move. */
    public List<M> legalMoves() {
        return start.legal();
    }

    /** Returns a new state that holds the sample of a seed, before any first move. */
    public State<M, V, ?> sample(long seed) {
        return start.sample(seed);
    }

    /** Returns the game so far as a replay that ends in the sample of a seed, before any first move. */
    public Replay sampleReplay(long seed) {
        Replay saved = start.replay();
        int moves = saved.moves().size();
        List<Redraw> redraws = new ArrayList<>(saved.redraws());
        redraws.add(new Redraw(moves, start.seat(), Chance.key(seed, SAMPLES)));
        // The redraw changes the checksum of the last position.
        List<String> checksums = saved.checksums().subList(0, Math.max(0, moves - 1));
        return Replay.of(start.game(), saved.seed(), saved.moves(), checksums).withRedraws(redraws);
    }

    @Override
    public Game<M, V, ?> game() {
        return start.game();
    }

    @Override
    public StrategySpec<M, V> strategy() {
        return strategy;
    }

    @Override
    public String definition() {
        return String.join(
                "\n",
                KIND,
                strategy.toString(),
                Integer.toString(firstMove),
                Boolean.toString(stopsAtWin),
                start.replay().toJson());
    }

    @Override
    public List<Metric> metrics() {
        return Arm.of(start.game(), strategy).metrics();
    }

    @Override
    public String scoreMetric() {
        return start.game().scoreMetric();
    }

    @Override
    public Worker newWorker() {
        return new Player<>(start, null);
    }

    @Override
    public Worker newWorker(Consumer<Object> events) {
        return new Player<>(start, events);
    }

    private final class Player<E> implements Worker {
        private final Start<M, V, E> from;
        private final State<M, V, E> world;
        private final Bot<M, V> bot;
        private final MoveList legal = new MoveList();
        private final int decisionLimit;
        private final SeatMetrics metrics;
        private final int firstMover;

        private final Consumer<Object> pastListener;
        private final List<E> pastEvents;
        private final @Nullable Consumer<? super E> listener;

        Player(Start<M, V, E> from, @Nullable Consumer<Object> events) {
            pastListener = events == null ? event -> {} : events;
            pastEvents = events == null ? List.of() : from.pastEvents();
            this.from = from;
            world = from.game().newState();
            bot = strategy.newBot(from.game());
            listener = bot.<E>listenerWith(events);
            decisionLimit = from.game().rules().decisionLimit();
            metrics = new SeatMetrics(from.game(), from.seat());
            world.reset(from.replay().seed(), null);
            firstMover = world.seat();
        }

        @Override
        public void play(long seed, Result result) {
            pastEvents.forEach(pastListener);
            from.sample(seed, world);
            bot.newGame(seed);
            int decisions = from.replay().moves().size();
            if (firstMove != BOT_CHOOSES) {
                legal.fill(world);
                world.apply(legal.get(firstMove), listener);
                decisions++;
            }
            while (!world.isOver() && decisions < decisionLimit && !(stopsAtWin && world.isWon())) {
                world.apply(bot.choose(world, decisions), listener);
                decisions++;
            }
            bot.endGame(world);
            metrics.finish(world, firstMover, decisions, result);
        }

        @Override
        public void close() {
            bot.close();
        }
    }
}
