package io.dungeonsim.conformance;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import java.util.Iterator;
import java.util.List;

/**
 * Plays seeded games and verifies every {@link Guarantee}: {@code Conformance.of(game).verify()}. It is immutable, and
 * the same call always gives the same result.
 *
 * <p>Games are played in turn by {@code random} and, where the game has it, {@code greedy}, and are followed for up to
 * 3,000 moves. Where seats compete, views, samples and events are checked for each seat.
 *
 * @param <M> the typed move
 * @param <V> the view
 * @param <E> the event
 */
public final class Conformance<M, V, E> {
    /** What to tell the author of a game that has several seats and one shared outcome. */
    public static final String SHARED_SEATS =
            "The seats of this game share one view and one outcome, so bots and checks"
                    + " treat them as one party. If they compete, implement io.dungeonsim.game.CompetitiveState in place of"
                    + " State, with seatCount(), payoff(seat), view(seat), resample(seat, seed) and sees(seat, event).";

    private static final int LONGEST_GAME = 3000;
    private static final int FEWEST_GAMES = 20;
    private static final int MOST_GAMES = 1000;
    private static final int DECISIONS_WANTED = 4000;
    // Loading compiles the rules again, which is slow in a large game.
    private static final int GAMES_SAVED = 8;
    private static final long STREAM = Chance.stream("conformance");

    private final Game<M, V, E> game;
    private final long firstSeed;
    private final int fewestGames;
    private final int mostGames;
    private final List<StrategySpec<M, V>> strategies;

    /** How much play a passed check covered. */
    public static final class Coverage {
        private int games;
        private long decisions;
        private int seats = 1;

        private Coverage() {}

        /** Returns the number of games played. */
        public int games() {
            return games;
        }

        /** Returns the number of moves in them. */
        public long decisions() {
            return decisions;
        }

        /** Returns the number of seats, counted up to the last one that had a decision. */
        public int seats() {
            return seats;
        }
    }

    private Conformance(
            Game<M, V, E> game, long firstSeed, int fewestGames, int mostGames, List<StrategySpec<M, V>> strategies) {
        if (mostGames < 1 || firstSeed > Long.MAX_VALUE - (mostGames - 1)) {
            throw new BadInputException("there must be at least one game, and no seed past " + Long.MAX_VALUE);
        }
        this.game = game;
        this.firstSeed = firstSeed;
        this.fewestGames = fewestGames;
        this.mostGames = mostGames;
        this.strategies = strategies;
    }

    /** Checks a game from seed 1, for at least 20 games and 4,000 moves, and at most 1,000 games. */
    public static <M, V, E> Conformance<M, V, E> of(Game<M, V, E> game) {
        List<StrategySpec<M, V>> strategies = Strategies.of(game.type()).all().stream()
                .filter(type -> List.of("random", "greedy").contains(type.name()))
                .map(StrategySpec::of)
                .toList();
        Game<M, V, E> capped = game.rules().decisionLimit() <= LONGEST_GAME
                ? game
                : game.type().compile(game.rules().with("limits.decisions", LONGEST_GAME));
        return new Conformance<>(capped, 1, FEWEST_GAMES, MOST_GAMES, strategies);
    }

    /** Returns this check starting from another seed. */
    public Conformance<M, V, E> firstSeed(long seed) {
        return new Conformance<>(game, seed, fewestGames, mostGames, strategies);
    }

    /** Returns this check on exactly these seeds. */
    public Conformance<M, V, E> seeds(long first, int games) {
        return new Conformance<>(game, first, games, games, strategies);
    }

    /** Returns this check with every game played by one strategy. */
    public Conformance<M, V, E> strategy(StrategySpec<M, V> strategy) {
        return new Conformance<>(game, firstSeed, fewestGames, mostGames, List.of(strategy));
    }

    /**
     * Runs the check.
     *
     * @throws ConformanceError at the first fault, naming the seed and the move
     */
    public Coverage verify() {
        // States are checked first. Otherwise a fault in a state would be blamed on the match or sampler that uses it.
        StateChecks<M, V, E> states = new StateChecks<>(game);
        Coverage coverage = new Coverage();
        while (coverage.games < fewestGames || (coverage.games < mostGames && coverage.decisions < DECISIONS_WANTED)) {
            ReferenceGame<M, V, E> reference = play(coverage.games++);
            states.check(reference, new Rng(Chance.key(reference.seed, STREAM)));
            coverage.decisions += reference.length();
            for (StateSnapshot position : reference.positions.subList(0, reference.length())) {
                coverage.seats = Math.max(coverage.seats, position.seat() + 1);
            }
        }
        try {
            checkMatchesAndHiding(coverage);
        } catch (ConformanceError fault) {
            throw coverage.seats > 1 && !game.seatsCompete() ? fault.withSharedSeats() : fault;
        }
        return coverage;
    }

    /**
     * Checks one game, given by its seed and its moves as text. This misses faults that show only over many games.
     *
     * @throws ConformanceError at the first fault
     */
    public void verifyMoves(long seed, List<String> moves) {
        Iterator<String> next = moves.iterator();
        StrategySpec<M, V> script = StrategySpec.of((decision, random) -> {
            String text = next.next();
            return decision.moves().stream()
                    .filter(move -> String.valueOf(move).equals(text))
                    .findFirst()
                    .orElseThrow(() -> new IllegalMoveException(Spelling.quote(text) + " is not legal"));
        });
        int limit = Math.min(moves.size(), game.rules().decisionLimit());
        ReferenceGame<M, V, E> reference = ReferenceGame.play(game, seed, script, limit);
        long key = Chance.key(seed, STREAM);
        new StateChecks<>(game).check(reference, new Rng(key));
        MatchChecks<M, V, E> matches = new MatchChecks<>(game);
        matches.check(reference);
        matches.savesAndLoads(reference, reference.length());
        hidingChecks().check(reference, new Rng(key));
    }

    private HidingChecks<M, V, E> hidingChecks() {
        return game.seatsCompete() ? new CompetitionChecks<>(game) : new SharedViewChecks<>(game);
    }

    private void checkMatchesAndHiding(Coverage coverage) {
        MatchChecks<M, V, E> matches = new MatchChecks<>(game);
        HidingChecks<M, V, E> hiding = hidingChecks();
        for (int index = 0; index < coverage.games; index++) {
            ReferenceGame<M, V, E> reference = play(index);
            Rng random = new Rng(Chance.key(reference.seed, STREAM));
            matches.check(reference);
            if (index < GAMES_SAVED) {
                matches.savesAndLoads(reference, random.below(reference.length() + 1));
            }
            hiding.check(reference, random);
        }
        for (StrategySpec<M, V> strategy : strategies) {
            BatchCheck.check(game, strategy, firstSeed, Math.min(coverage.games, FEWEST_GAMES));
        }
        if (!hiding.samplesVaryIfNeeded(firstSeed) && coverage.decisions > 0) {
            throw ReferenceGame.opening(game, firstSeed)
                    .failure(
                            Guarantee.SAMPLES_HIDE,
                            0,
                            "samples of a position never differ; redraw what is hidden from the seed given to"
                                    + " resample, or say in Game.hidesAnything that nothing is");
        }
    }

    private ReferenceGame<M, V, E> play(int index) {
        return ReferenceGame.play(game, firstSeed + index, strategies.get(index % strategies.size()));
    }
}
