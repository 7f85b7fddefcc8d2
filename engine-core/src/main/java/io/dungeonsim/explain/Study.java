package io.dungeonsim.explain;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.DefinedMetrics;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.strategy.StrategyType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Asks how a design plays: where games are lost, what is used, whether choices matter, how much is luck, how tense it
 * is, and whether games stall. Where seats compete, it is about the seat
 * that the strategy is {@link StrategySpec#askingAbout asking about}, or else seat 0.
 *
 * <pre>{@code
 * Study.Answer study = Study.of(game, strategy).games(2000).run();
 * }</pre>
 *
 * @param <M> the typed move
 * @param <V> the view
 * @param <E> the event
 */
public final class Study<M, V, E> extends Question<Study<M, V, E>> {
    private static final long COURSES = Chance.stream("courses");
    private static final String MISTAKES = "10%";
    private static final int COURSE_SAMPLES = 40;
    private static final int USUAL_GAMES = 10_000;
    private static final int LEAST_PROBES = 5;
    private static final int MOST_PROBES = 5000;
    private static final int PAIRS_PER_PROBE = 20;

    private final Game<M, V, E> game;
    private final StrategySpec<M, V> strategy;
    private final Strategies<M, V> strategies;
    private final AskedSeat seat;
    private @Nullable Consumer<GameRow> rows;
    private DefinedMetrics defined = DefinedMetrics.NONE;
    private StrategySpec<M, V> judge;
    private long games;

    /**
     * How a design plays.
     *
     * @param summary the games of the strategy that was studied
     * @param judge who played the playouts, and the games behind the tension
     * @param stages where games are lost
     * @param usage which moves and parts are offered and taken
     * @param choices whether choices matter
     * @param skill luck or skill
     * @param tension how long games stay open
     * @param exploits games that stall or repeat
     * @param crashes how many of the judge's games and playouts each class of exception crashed
     * @param isPartial whether the work was cancelled before its end
     */
    public record Answer(
            Summary summary,
            StrategySpec<?, ?> judge,
            Stages stages,
            Usage usage,
            Choices choices,
            Skill skill,
            Tension tension,
            Exploits exploits,
            Map<String, Long> crashes,
            boolean isPartial) {}

    private Study(Game<M, V, E> game, StrategySpec<M, V> strategy, Strategies<M, V> strategies) {
        this.game = game;
        this.strategy = strategy;
        this.strategies = strategies;
        seat = new AskedSeat(game, strategy);
        judge = seat.fixedIn(Judges.choose(strategies, strategy));
        games = strategy.type().defaultGamesPerBatch();
    }

    /** Starts the study of a strategy's games, with the game's own strategies on the ladder. */
    public static <M, V, E> Study<M, V, E> of(Game<M, V, E> game, StrategySpec<M, V> strategy) {
        return of(game, strategy, Strategies.of(game.type()));
    }

    /** Starts a study whose ladder and default judge come from the given strategies. */
    public static <M, V, E> Study<M, V, E> of(
            Game<M, V, E> game, StrategySpec<M, V> strategy, Strategies<M, V> strategies) {
        return new Study<>(game, strategy, strategies);
    }

    /**
     * Rebuilds an arm of a study's own from its definition, for a backend in another process. It returns nothing for an
     * arm of another kind.
     *
     * @param arms rebuilds an arm made by {@link Arm#of}
     */
    public static Optional<Arm> parseArm(String definition, Function<String, Arm> arms) {
        return StudyArm.parse(definition, arms);
    }

    /**
     * Studies this many games, in place of the strategy's default. The other work grows and shrinks with it.
     *
     * @throws BadInputException if the number is below 1
     */
    public Study<M, V, E> games(long count) {
        if (count < 1) {
            throw new BadInputException("the number of games is " + count + "; it must be at least 1");
        }
        games = count;
        return this;
    }

    /** Names who plays the playouts, in place of the choice of {@link Judges}. */
    public Study<M, V, E> judge(StrategySpec<M, V> player) {
        judge = seat.fixedIn(player);
        return this;
    }

    /**
     * Adds a metric to the answer's summary and to each game's row, written as {@link DefinedMetrics} describes.
     *
     * @throws BadInputException if the text is not a definition, or its name is in use
     */
    public Study<M, V, E> define(String definition) {
        defined = defined.and(definition);
        return this;
    }

    /** Hands over each of the studied strategy's games, in the order of their seeds. */
    public Study<M, V, E> onGame(Consumer<? super GameRow> listener) {
        rows = listener::accept;
        return this;
    }

    /** Plays the games. */
    public Answer run() {
        int probes = probes();
        Batches batches = batches(2 * games
                + probes * (3L * ChoiceSampler.SAMPLES + Tension.PARTS * COURSE_SAMPLES + 2 * PAIRS_PER_PROBE));
        StageCounter stages = new StageCounter();
        UsageCounter usage = new UsageCounter();
        ExploitCounter exploits = new ExploitCounter();
        ChoiceSampler<M, V> choices = new ChoiceSampler<>(probes);
        boolean everySeat = strategy.askedSeat().isEmpty();
        Summary summary = new WatchedGames<>(
                        game, strategy, defined, seed -> new GameTrace<>(game, seed, seat, everySeat))
                .play(batches, firstSeed, games, rows, trace -> {
                    long seed = trace.moves.seed;
                    stages.add(seed, trace.firstDepth, trace.lastDepth, trace.lost);
                    usage.add(seed, trace.usage);
                    exploits.add(seed, trace.stalls, trace.moves.length, !trace.lost && !trace.moves.won);
                    choices.add(trace.moves);
                });
        return new Answer(
                summary,
                judge,
                stages.stages(game.depthMetric(), game.seatsCompete()),
                usage.usage(game.parts()),
                choices.judge(game, judge, batches),
                skill(summary, PAIRS_PER_PROBE * probes, batches),
                tension(probes, batches),
                exploits.exploits(),
                batches.crashes(),
                batches.isPartial());
    }

    @Override
    Study<M, V, E> self() {
        return this;
    }

    /** Returns how many decisions to judge, and how many games to follow. Each takes some hundreds of playouts. */
    private int probes() {
        int judgesGames = Math.min(judge.type().defaultGamesPerBatch(), USUAL_GAMES);
        double byDefault = judgesGames / (judgesGames < USUAL_GAMES ? 125.0 : 50.0);
        double scaled = byDefault * games / strategy.type().defaultGamesPerBatch();
        return (int) Math.max(Math.min(games, LEAST_PROBES), Math.min(MOST_PROBES, (long) scaled));
    }

    private Skill skill(Summary studied, int pairs, Batches batches) {
        List<Skill.Rung> ladder = new ArrayList<>(List.of(new Skill.Rung(strategy, studied)));
        for (StrategyType<M, V> type : rivals()) {
            StrategySpec<M, V> rival = seat.playedBy(StrategySpec.of(type), strategy);
            double scaled = (double) games / strategy.type().defaultGamesPerBatch() * type.defaultGamesPerBatch() / 2;
            long count = Math.max(Math.min(games, LEAST_PROBES), Math.min((long) scaled, Math.max(games, 1000)));
            Summary summary = batches.run(Batch.of(List.of(Arm.of(game, rival)), firstSeed, count))
                    .summary(0, batches.isPartial());
            if (summary.games() > 0) {
                ladder.add(new Skill.Rung(rival, summary));
            }
        }
        ladder.sort(Comparator.comparingDouble(rung -> rung.summary().winRate().estimate()));
        StrategySpec<M, V> player = Seating.changed(judge, List.of(), one -> one.with("mistakes", MISTAKES));
        Arm again = new StudyArm<>(game, player, StudyArm.Kind.PLAYED_AGAIN);
        Wins wins = batches.wins(List.of(Arm.of(game, player), again), firstSeed, pairs);
        int played = wins.samples();
        long one = wins.paired(0, 1).gained() + wins.paired(0, 1).lost();
        long both = (wins.count(0) + wins.count(1) - one) / 2;
        return new Skill(
                List.copyOf(ladder), player, played, new SeedAgreement(both, one, played - both - one).correlation());
    }

    // The tree search is slow, so it joins the ladder only where nothing else can show skill.
    private List<StrategyType<M, V>> rivals() {
        List<StrategyType<M, V>> fair =
                strategies.all().stream().filter(type -> !type.isClairvoyant()).toList();
        return fair.stream()
                .filter(type -> !type.name().equals("mcts") || fair.size() == 2)
                .filter(type -> !StrategySpec.of(type)
                        .toString()
                        .equals((seat.competes() ? strategy.inSeat(seat.number()) : strategy).toString()))
                .toList();
    }

    private Tension tension(int count, Batches batches) {
        List<MoveLog<M, V, E>> logs = new ArrayList<>();
        Summary followed = new WatchedGames<M, V, E, MoveLog<M, V, E>>(
                        game, judge, DefinedMetrics.NONE, seed -> new MoveLog<>(seed, seat))
                .play(batches, firstSeed, count, null, logs::add);
        batches.countCrashes(followed.crashes());
        List<Tension.Course> courses = new ArrayList<>();
        for (MoveLog<M, V, E> log : logs) {
            if (batches.isPartial()) {
                break;
            }
            PlayedGame<M, V> played = log.replay(game);
            List<Integer> positions = IntStream.range(0, Tension.PARTS)
                    .mapToObj(part -> (int) ((long) part * log.length / Tension.PARTS))
                    .toList();
            List<Integer> distinct = positions.stream().distinct().toList();
            Wins wins = batches.wins(
                    distinct.stream().map(at -> played.playouts(at, judge)).toList(),
                    Chance.key(log.seed, COURSES) >> 2,
                    COURSE_SAMPLES);
            List<Double> chances = positions.stream()
                    .map(at -> wins.chance(distinct.indexOf(at)).estimate())
                    .toList();
            if (!batches.isPartial()) {
                courses.add(new Tension.Course(log.seed, log.won, chances));
            }
        }
        return new Tension(List.copyOf(courses));
    }
}
