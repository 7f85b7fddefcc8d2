package io.dungeonsim.explain;

import io.dungeonsim.explain.MoveComparer.Compared;
import io.dungeonsim.explain.PlaytestFindings.BotGames;
import io.dungeonsim.explain.PlaytestFindings.Fit;
import io.dungeonsim.explain.PlaytestFindings.MistakeKind;
import io.dungeonsim.explain.PlaytestFindings.StandIn;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Seats;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.strategy.StrategySpec;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Compares games that people played with a strategy's play, and weakens the strategy until it plays like them.
 *
 * <pre>{@code
 * PlaytestFindings<M, V> findings = Playtest.of(matches, expert).run();
 * }</pre>
 *
 * <p>A game that was left unfinished counts as not won. The work stays in this process, so its backend must be threads.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class Playtest<M, V> extends Question<Playtest<M, V>> {
    private static final int DEFAULT_GAMES_PER_SAMPLE = 500;
    private static final int LEAST_SAMPLES = 4;
    private static final int DEFAULT_GAMES_PER_STAND_IN_GAME = 20;
    private static final int LEAST_STAND_IN_GAMES = 40;

    private final Game<M, V, ?> game;
    private final List<Match<M, V, ?>> matches;
    private final StrategySpec<M, V> strategy;
    private final List<StrategySpec<M, V>> others = new ArrayList<>();
    private StrategySpec<M, V> judge;
    private List<Integer> seats;
    private int samples;

    private Playtest(List<Match<M, V, ?>> matches, StrategySpec<M, V> strategy) {
        this.matches = matches;
        this.strategy = strategy;
        game = matches.get(0).game();
        judge = strategy;
        seats = game.seatsCompete() ? List.of(strategy.askedSeat().orElse(0)) : List.of();
    }

    /**
     * Starts the comparison of matches with a strategy. They must not change until it has run.
     *
     * @throws IllegalArgumentException unless there is a match, and all have the same rules and no redraws
     */
    public static <M, V> Playtest<M, V> of(List<? extends Match<M, V, ?>> matches, StrategySpec<M, V> strategy) {
        if (matches.stream().map(match -> match.game().rules()).distinct().count() != 1) {
            throw new IllegalArgumentException("a playtest needs matches under one set of rules");
        }
        if (matches.stream().anyMatch(match -> !match.redraws().isEmpty())) {
            throw new IllegalArgumentException("a match with redraws is not the game of its seed");
        }
        return new Playtest<>(List.copyOf(matches), strategy);
    }

    /** Also lets another strategy play people's seeds. */
    public Playtest<M, V> beside(StrategySpec<M, V> other) {
        others.add(other);
        return this;
    }

    /** Lets another strategy play the playouts that measure mistakes; see {@link Judges}. */
    public Playtest<M, V> judge(StrategySpec<M, V> player) {
        judge = player;
        return this;
    }

    /**
     * Says which seats people took. The default is all of them, or where seats compete, the one that the strategy is
     * {@link StrategySpec#askingAbout asking about}.
     *
     * @throws BadInputException if the game lacks one
     */
    public Playtest<M, V> seats(List<Integer> taken) {
        seats = taken.stream().map(seat -> Seats.require(game, seat)).toList();
        return this;
    }

    /**
     * Plays out each examined move on this many samples. The default is 20, or fewer for a slow judge.
     *
     * @throws BadInputException unless the number is from 1 to {@link Odds#MOST_SAMPLES}
     */
    public Playtest<M, V> samples(long count) {
        samples = Odds.checkSamples(count);
        return this;
    }

    /** Plays the games and the playouts. */
    public PlaytestFindings<M, V> run() {
        strategy.requireSeatsOf(game);
        return new Run().answer();
    }

    @Override
    Playtest<M, V> self() {
        return this;
    }

    private final class Run {
        private final PeoplesGames<M, V> people = new PeoplesGames<>(game, matches, seats);
        private final List<GameEnd> ends =
                matches.stream().map(match -> GameEnd.of(match, people.seat())).toList();
        private final int playouts = samples > 0
                ? samples
                : Math.max(LEAST_SAMPLES, judge.type().defaultGamesPerBatch() / DEFAULT_GAMES_PER_SAMPLE);
        private final int standInGames = Math.max(
                LEAST_STAND_IN_GAMES, strategy.type().defaultGamesPerBatch() / DEFAULT_GAMES_PER_STAND_IN_GAME);
        private final int rounds = (standInGames + matches.size() - 1) / matches.size();
        private final Batches batches = batches(
                matches.size() * (2L + others.size() + 2L * rounds) + 2L * playouts * MistakeCosts.MOST_EXAMINED);
        private final List<BotGames<M, V>> bots = new ArrayList<>();
        private final List<StandIn<M, V>> standIns = new ArrayList<>();

        PlaytestFindings<M, V> answer() {
            addBot(strategy);
            others.forEach(this::addBot);
            StrategySpec<M, V> flawless = weakened(0, 0);
            List<Compared<M>> compared =
                    Tasks.run(batches, matches.size(), () -> new MoveComparer<>(people, flawless)).stream()
                            .flatMap(Optional::stream)
                            .toList();
            MoveFit alone = new MoveFit(compared.stream().map(Compared::all).toList());
            if (alone.isPossible()) {
                addStandIn(Fit.MOVES, alone.mistakes(), Optional.empty());
                fitNearBest(new MoveFit(
                        compared.stream().map(Compared::withNextBest).toList()));
                if (findings(alone, List.of()).bestStandIn().isEmpty()) {
                    Estimate share = WinFit.share(PlaytestFindings.winRate(ends), tried -> winRate(weakened(tried, 0)));
                    addStandIn(Fit.WINS, share, Optional.empty());
                }
            }

            List<MistakeKind> kinds = new MistakeCosts<>(people, judge, playouts, firstSeed)
                    .measure(
                            compared.stream()
                                    .flatMap(one -> one.departures().stream())
                                    .toList(),
                            batches);
            return findings(alone, kinds);
        }

        private PlaytestFindings<M, V> findings(MoveFit fit, List<MistakeKind> kinds) {
            Agreement total = fit.total();
            return new PlaytestFindings<>(
                    ends,
                    List.copyOf(bots),
                    Math.round(total.choices()),
                    total.matches() / Math.max(1, total.choices()),
                    kinds,
                    List.copyOf(standIns),
                    batches.crashes(),
                    batches.isPartial());
        }

        private void addBot(StrategySpec<M, V> bot) {
            List<GameEnd> own = people.playedBy(bot, 1, batches);
            if (!batches.isPartial()) {
                Wins wins = new Wins(List.of(won(ends), won(own)), ends.size());
                bots.add(new BotGames<>(bot, own, wins.paired(0, 1).test()));
            }
        }

        private void fitNearBest(MoveFit fit) {
            if (fit.isPossible()) {
                MoveFit.Both both = fit.both();
                addStandIn(Fit.MOVES_WITH_NEAR_BEST, both.mistakes(), Optional.of(both.nearBest()));
            }
        }

        private void addStandIn(Fit fit, Estimate mistakes, Optional<Estimate> nearBest) {
            StrategySpec<M, V> weak = weakened(
                    mistakes.estimate(), nearBest.map(Estimate::estimate).orElse(0.0));
            Estimate winRate = winRate(weak);
            if (!batches.isPartial()) {
                standIns.add(new StandIn<>(fit, weak, mistakes, nearBest, winRate));
            }
        }

        private Estimate winRate(StrategySpec<M, V> weak) {
            return PlaytestFindings.winRate(people.playedBy(weak, rounds, batches));
        }

        private StrategySpec<M, V> weakened(double mistakes, double nearBest) {
            return Seating.changed(
                    strategy,
                    seats,
                    one -> one.with("mistakes", percent(mistakes)).with("near-best", percent(nearBest)));
        }
    }

    private static String percent(double share) {
        return BigDecimal.valueOf(Math.round(share * 1000), 1).toPlainString() + "%";
    }

    private static BitSet won(List<GameEnd> games) {
        BitSet won = new BitSet();
        IntStream.range(0, games.size()).filter(i -> games.get(i).isWon()).forEach(won::set);
        return won;
    }
}
