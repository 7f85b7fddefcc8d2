package io.dungeonsim.explain;

import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.PairedWins;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Follows the chance to win through a game that has been played, and tells costly moves from luck.
 *
 * <pre>{@code
 * WinChances<M> chances = GameAnalysis.of(match, judge).run();
 * }</pre>
 *
 * <p>It measures the chance along the game, picks the moves that look most important, and then tests those on new
 * samples. So picking them does not bias their figures. Where seats compete, it is about the seat that the judge is
 * {@link StrategySpec#askingAbout asking about}, or else seat 0, and what an opponent does counts as luck.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class GameAnalysis<M, V> extends Question<GameAnalysis<M, V>> {
    private static final int MOST_MEASURED_IN_FULL = 64;
    private static final int STEPS_OF_A_LONG_GAME = 32;
    private static final int CHANGES_TRACED = 6;
    private static final int EXAMINED_OF_EACH_KIND = 4;
    private static final int TEST_SAMPLES_FACTOR = 3;
    private static final int DEFAULT_GAMES_PER_SAMPLE = 50;
    private static final int LEAST_SAMPLES = 30;
    private static final int MOST_SAMPLES = 200;

    private final PlayedGame<M, V> played;
    private final int moves;
    private final AskedSeat seat;
    private final StrategySpec<M, V> judge;
    private int samples;

    /** The chance in a position, and on average after the move that was played there. */
    private record Measured(Estimate chance, double afterMove, boolean hasChoice) {}

    /** The playouts that test one move: against the best other move, if there is one, and against what followed. */
    private record Examined<M>(int number, M move, Optional<M> rival, PairedWins cost, PairedWins luck) {}

    private GameAnalysis(Match<M, V, ?> match, StrategySpec<M, V> judge) {
        played = PlayedGame.of(match);
        moves = match.decisions();
        seat = new AskedSeat(match.game(), judge);
        this.judge = seat.fixedIn(judge);
        samples = Math.max(
                LEAST_SAMPLES, Math.min(MOST_SAMPLES, judge.type().defaultGamesPerBatch() / DEFAULT_GAMES_PER_SAMPLE));
    }

    /** Starts the analysis of a match's moves so far. The judge plays every playout; see {@link Judges}. */
    public static <M, V> GameAnalysis<M, V> of(Match<M, V, ?> match, StrategySpec<M, V> judge) {
        return new GameAnalysis<>(match, judge);
    }

    /**
     * Measures each position on this many samples. The default is 200, or fewer for a slow judge.
     *
     * @throws BadInputException unless the number is from 1 to {@link Odds#MOST_SAMPLES}
     */
    public GameAnalysis<M, V> samples(long count) {
        samples = Odds.checkSamples(count);
        return this;
    }

    /** Plays the samples. */
    public WinChances<M> run() {
        return new Run().answer();
    }

    @Override
    GameAnalysis<M, V> self() {
        return this;
    }

    private final class Run {
        private final int length = movesUntilWon();
        private final int steps = length <= MOST_MEASURED_IN_FULL ? length : STEPS_OF_A_LONG_GAME;
        private final Batches batches = batches(2L * samples * (steps + 6L * 2 * EXAMINED_OF_EACH_KIND));
        private final NavigableMap<Integer, Measured> measured = new TreeMap<>();

        WinChances<M> answer() {
            for (int step = 0; step <= steps; step++) {
                measure(steps == 0 ? 0 : (int) ((long) step * length / steps));
            }
            traceLargestChanges();
            List<Examined<M>> examined = new ArrayList<>();
            for (int position : worthExamining()) {
                examine(position).ifPresent(examined::add);
            }
            List<PairedWins> tests = new ArrayList<>();
            examined.forEach(move -> tests.addAll(List.of(move.cost(), move.luck())));
            List<Difference> changes = Wins.corrected(tests);
            List<WinChances.CostlyMove<M>> costly = new ArrayList<>();
            List<WinChances.Luck<M>> luck = new ArrayList<>();
            for (int i = 0; i < examined.size(); i++) {
                Examined<M> one = examined.get(i);
                Difference cost = changes.get(2 * i);
                if (cost.isSignificant() && cost.estimate() < 0) {
                    costly.add(new WinChances.CostlyMove<>(
                            one.number(), one.move(), one.rival().orElseThrow(), cost));
                }
                if (changes.get(2 * i + 1).isSignificant()) {
                    luck.add(new WinChances.Luck<>(one.number(), one.move(), changes.get(2 * i + 1)));
                }
            }
            costly.sort(Comparator.comparingDouble(move -> move.change().estimate()));
            luck.sort(Comparator.comparingDouble(move -> -Math.abs(move.change().estimate())));
            return new WinChances<>(
                    points(),
                    List.copyOf(costly),
                    List.copyOf(luck),
                    examined.size(),
                    samples,
                    batches.crashes(),
                    batches.isPartial());
        }

        // Play may go on past the goal, but the chance no longer changes.
        private int movesUntilWon() {
            return IntStream.range(0, moves)
                    .filter(position -> isWon(played.after(position)))
                    .findFirst()
                    .orElse(moves);
        }

        private boolean isWon(Match<M, V, ?> position) {
            return seat.hasWon(position.copyState());
        }

        private void measure(int position) {
            if (batches.isPartial() || measured.containsKey(position)) {
                return;
            }
            Match<M, V, ?> match = played.after(position);
            if (match.isOver() || isWon(match)) {
                double result = isWon(match) ? 1 : 0;
                measured.put(position, new Measured(Odds.exact(result), result, false));
                return;
            }
            Playouts<M, V> playouts = played.playouts(position, judge);
            boolean hasChoice = position < moves && playouts.legalMoves().size() > 1;
            List<Playouts<M, V>> arms =
                    hasChoice ? List.of(playouts, playouts.after(played.moveAfter(position))) : List.of(playouts);
            Wins wins = batches.wins(arms, firstSeed, samples);
            if (!batches.isPartial()) {
                double afterMove = wins.chance(arms.size() - 1).estimate();
                measured.put(position, new Measured(wins.chance(0), afterMove, hasChoice));
            }
        }

        /** Halves each of the stretches in which the chance changed most, down to the one move that changed it most. */
        private void traceLargestChanges() {
            List<Integer> ends = List.copyOf(measured.keySet());
            List<Integer> stretches = IntStream.range(1, ends.size())
                    .boxed()
                    .sorted(Comparator.comparingDouble(i -> -Math.abs(chance(ends.get(i)) - chance(ends.get(i - 1)))))
                    .limit(CHANGES_TRACED)
                    .toList();
            for (int stretch : stretches) {
                int from = ends.get(stretch - 1);
                int to = ends.get(stretch);
                double direction = Math.signum(chance(to) - chance(from));
                while (to - from > 1 && direction != 0) {
                    int middle = from + (to - from) / 2;
                    measure(middle);
                    if (batches.isPartial()) {
                        return;
                    }
                    if (direction * (chance(middle) - chance(from)) >= direction * (chance(to) - chance(middle))) {
                        to = middle;
                    } else {
                        from = middle;
                    }
                }
            }
        }

        private NavigableSet<Integer> worthExamining() {
            NavigableSet<Integer> positions = new TreeSet<>();
            // Where the judge would have played the same, a better move is likeliest while the game is open.
            measured.keySet().stream()
                    .filter(position -> at(position).hasChoice())
                    .sorted(Comparator.<Integer>comparingDouble(
                                    position -> Math.min(0, at(position).afterMove() - chance(position)))
                            .thenComparingDouble(position -> Math.abs(chance(position) - 0.5)))
                    .limit(EXAMINED_OF_EACH_KIND)
                    .forEach(positions::add);
            measured.keySet().stream()
                    .filter(position -> measured.containsKey(position + 1) && surprise(position) > 0)
                    .sorted(Comparator.comparingDouble(position -> -surprise(position)))
                    .limit(EXAMINED_OF_EACH_KIND)
                    .forEach(positions::add);
            return positions;
        }

        private Optional<Examined<M>> examine(int position) {
            if (batches.isPartial()) {
                return Optional.empty();
            }
            M move = played.moveAfter(position);
            Playouts<M, V> before = played.playouts(position, judge);
            Optional<M> rival = bestOtherMove(before, move);
            List<Playouts<M, V>> arms = new ArrayList<>(List.of(
                    before.legalMoves().isEmpty() ? before : before.after(move), played.playouts(position + 1, judge)));
            rival.ifPresent(other -> arms.add(before.after(other)));
            Wins wins = batches.wins(arms, firstSeed + 2L * samples, TEST_SAMPLES_FACTOR * samples);
            PairedWins cost = wins.paired(0, rival.isPresent() ? 2 : 0);
            return batches.isPartial()
                    ? Optional.empty()
                    : Optional.of(new Examined<>(position + 1, move, rival, cost, wins.paired(1, 0)));
        }

        private Optional<M> bestOtherMove(Playouts<M, V> before, M move) {
            List<M> others = before.legalMoves().stream()
                    .filter(other -> !other.equals(move))
                    .toList();
            if (others.size() < 2) {
                return others.stream().findFirst();
            }
            // Many moves share the playouts that a few would get.
            int each = Math.max(1, Math.max(samples / 8, Math.min(samples, 4 * samples / others.size())));
            Wins wins = batches.wins(others.stream().map(before::after).toList(), firstSeed + samples, each);
            return Optional.of(others.get(wins.bestFirst().get(0)));
        }

        private List<WinChances.Point> points() {
            List<WinChances.Point> points = new ArrayList<>();
            measured.forEach((position, found) -> points.add(new WinChances.Point(position, found.chance())));
            if (length < moves && measured.containsKey(length)) {
                points.add(new WinChances.Point(moves, Odds.exact(1)));
            }
            return List.copyOf(points);
        }

        private double surprise(int position) {
            return Math.abs(chance(position + 1) - at(position).afterMove());
        }

        private double chance(int position) {
            return at(position).chance().estimate();
        }

        private Measured at(int position) {
            return Objects.requireNonNull(measured.get(position));
        }
    }
}
