package io.dungeonsim.ashardalon.internal.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Play;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.AshardalonGame;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.Strategies;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Lets a strategy play a test's position, or a batch of games. */
final class BotDriver {
    private BotDriver() {}

    private static Bot<AshardalonMove, AshardalonView> bot(String strategy, AshardalonGame game) {
        return Strategies.of(Ashardalon.type()).parse(strategy).newBot(game);
    }

    /** Plays the rest of the Hero Phase, and returns the moves. */
    static List<String> heroPhase(String strategy, Play play) {
        Bot<AshardalonMove, AshardalonView> bot = bot(strategy, play.game());
        bot.newGame(1);
        int turn = play.position().counted(GameMetric.TURNS);
        List<String> moves = new ArrayList<>();
        while (play.position().turn.phase() == Phase.HERO && play.position().counted(GameMetric.TURNS) == turn) {
            assertThat(moves).hasSizeLessThan(50);
            moves.add(play.state().move(bot.choose(play.state(), moves.size())).toString());
            play.play(moves.get(moves.size() - 1));
        }
        return moves;
    }

    /** Plays until so many turns have passed, or the game ends. */
    static void turns(String strategy, Play play, int turns) {
        Bot<AshardalonMove, AshardalonView> bot = bot(strategy, play.game());
        bot.newGame(1);
        for (int i = 0; !play.state().isOver() && play.position().counted(GameMetric.TURNS) <= turns; i++) {
            play.state().apply(bot.choose(play.state(), i), null);
        }
    }

    /** Plays until a condition holds or the game ends, and returns the turn reached. */
    static int until(String strategy, Play play, Predicate<Position> done) {
        Bot<AshardalonMove, AshardalonView> bot = bot(strategy, play.game());
        bot.newGame(1);
        for (int i = 0; !play.state().isOver() && !done.test(play.position()); i++) {
            play.state().apply(bot.choose(play.state(), i), null);
        }
        return play.position().counted(GameMetric.TURNS);
    }

    /** Plays the first turns of a seed, and returns the moves. */
    static List<String> opening(String strategy, AshardalonRules rules, long seed, int turns) {
        AshardalonGame game = (AshardalonGame) Ashardalon.game(rules);
        Bot<AshardalonMove, AshardalonView> bot = bot(strategy, game);
        AshardalonState state = game.newState();
        bot.newGame(seed);
        state.reset(seed, null);
        List<String> moves = new ArrayList<>();
        while (!state.isOver() && state.position().counted(GameMetric.TURNS) <= turns) {
            int move = bot.choose(state, moves.size());
            moves.add(state.move(move).toString());
            state.apply(move, null);
        }
        return moves;
    }

    /** Plays a game, and counts the turns in which the hero moves twice and ends up where they began. */
    static int turnsSpentPacing(String strategy, Play play) {
        Bot<AshardalonMove, AshardalonView> bot = bot(strategy, play.game());
        bot.newGame(1);
        Position position = play.position();
        int pacing = 0;
        int left = -1;
        for (int i = 0; !play.state().isOver(); i++) {
            int move = bot.choose(play.state(), i);
            if (move == MoveCode.MOVE && position.turn.actionsUsed() == 0) {
                left = position.figures.square(position.turn.active());
            } else if (move != MoveCode.MOVE && position.choice.question() != Question.WALK) {
                left = -1;
            }
            pacing += left >= 0 && move == MoveCode.SQUARE.of(left) ? 1 : 0;
            play.state().apply(move, null);
        }
        return pacing;
    }

    /** Returns the answer to the pending decision, without playing it. */
    static String answer(String strategy, Play play) {
        Bot<AshardalonMove, AshardalonView> bot = bot(strategy, play.game());
        bot.newGame(1);
        return play.state().move(bot.choose(play.state(), 0)).toString();
    }

    /** Plays the seeds from 1, which must all end, and returns how many were won. */
    static int wins(String strategy, AshardalonRules rules, int games) {
        AshardalonGame game = (AshardalonGame) Ashardalon.game(rules);
        Bot<AshardalonMove, AshardalonView> bot = bot(strategy, game);
        AshardalonState state = game.newState();
        int wins = 0;
        for (int seed = 1; seed <= games; seed++) {
            finish(bot, state, seed);
            wins += state.isWon() ? 1 : 0;
        }
        return wins;
    }

    /** Plays some seeds with one bot, and returns the codes of the last game's moves. */
    static List<Integer> lastGame(String strategy, AshardalonRules rules, long... seeds) {
        AshardalonGame game = (AshardalonGame) Ashardalon.game(rules);
        Bot<AshardalonMove, AshardalonView> bot = bot(strategy, game);
        List<Integer> moves = List.of();
        for (long seed : seeds) {
            moves = finish(bot, game.newState(), seed);
        }
        return moves;
    }

    private static List<Integer> finish(Bot<AshardalonMove, AshardalonView> bot, AshardalonState state, long seed) {
        List<Integer> moves = new ArrayList<>();
        state.reset(seed, null);
        bot.newGame(seed);
        while (!state.isOver() && moves.size() < 10_000) {
            moves.add(bot.choose(state, moves.size()));
            state.apply(moves.get(moves.size() - 1), null);
        }
        assertThat(state.isOver()).as("seed %d ends", seed).isTrue();
        return moves;
    }
}
