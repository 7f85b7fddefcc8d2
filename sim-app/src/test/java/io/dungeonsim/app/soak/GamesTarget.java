package io.dungeonsim.app.soak;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.State;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.Strategies;
import java.util.List;

/** Plays games under one set of random rules: many at random, one as a host, and at times a few by another bot. */
final class GamesTarget<M, V, E> implements Target {
    private static final Player QUICK_BOT = new Player("greedy@1", 60);
    private static final List<String> SLOW_BOTS = List.of(
            "greedy",
            "greedy:mistakes=20%",
            "greedy:near-best=30%",
            "expert",
            "expert@1",
            "oracle:nodes=2000",
            "mcts:iterations=4,depth=4",
            "mcts@1:iterations=4,depth=4");
    // One game by a slow bot can take as long as a million at random.
    private static final int SLOW_BOT_ONE_IN = Integer.getInteger("soak.bots", 100);
    private static final int MOST_HOSTED_MOVES = 100;

    private final GameType<M, V, E> type;
    private final Strategies<M, V> strategies;
    private final List<String> slowBots;
    private final RulesGenerator rules;
    private final int mostGames;
    private final Player atRandom;

    /** A strategy, and the moves after which it starts no new game. */
    private record Player(String strategy, int moves) {}

    GamesTarget(GameType<M, V, E> type, int mostGames, int randomMoves) {
        this.type = type;
        this.mostGames = mostGames;
        strategies = Strategies.of(type);
        slowBots = SLOW_BOTS.stream()
                .filter(bot -> strategies.all().stream().anyMatch(known -> bot.startsWith(known.name())))
                .toList();
        rules = new RulesGenerator(type);
        atRandom = new Player("random", randomMoves);
    }

    @Override
    public String input(long seed) {
        return rules.text(seed);
    }

    @Override
    public void run(String input, long seed, Counts counts) {
        Game<M, V, E> game = type.compile(rules.read(input, seed));
        long firstSeed = seed * 1_000_000;
        try {
            game.warnings();
            play(game, atRandom, firstSeed, counts);
            Match<M, V, E> match = Playing.asHost(game, firstSeed, MOST_HOSTED_MOVES);
            if (seed % 16 == 0 && !type.load(match.save()).checksum().equals(match.checksum())) {
                throw new AssertionError("the save gives another position");
            }
            Rng random = new Rng(firstSeed);
            if (random.below(SLOW_BOT_ONE_IN) == 0) {
                play(game, new Player(random.pick(slowBots), 1), firstSeed, counts);
            } else if (random.below(4) == 0) {
                play(game, QUICK_BOT, firstSeed, counts);
            }
        } catch (BadInputException stopped) {
            if (!input.contains(RulesGenerator.NEXT_LAYER)) {
                throw new AssertionError("play stopped with no generated card: " + stopped.getMessage(), stopped);
            }
            Playing.countRunaway(stopped, counts);
        }
    }

    private void play(Game<M, V, E> game, Player player, long firstSeed, Counts counts) {
        State<M, V, E> state = game.newState();
        int[] metrics = new int[game.metrics().size() + 1];
        int limit = game.rules().decisionLimit();
        int games = 0;
        int wins = 0;
        long moves = 0;
        try (Bot<M, V> bot = strategies.parse(player.strategy).newBot(game)) {
            for (; games < mostGames && moves < player.moves; games++) {
                bot.newGame(firstSeed + games);
                state.reset(firstSeed + games, bot.listener());
                for (int decisions = 0; decisions < limit && !state.isOver(); decisions++, moves++) {
                    state.apply(bot.choose(state, decisions), bot.listener());
                }
                state.metrics(metrics);
                wins += state.isWon() ? 1 : 0;
                if (state.isOver() && !state.isWon() && state.cause().isEmpty()) {
                    throw new AssertionError("a game was lost with no cause");
                }
            }
        } finally {
            counts.add("games by " + player.strategy.replaceFirst("[@:].*", ""), games);
            counts.add("wins", wins);
            counts.add("moves", moves);
        }
    }
}
