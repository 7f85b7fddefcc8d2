package io.dungeonsim.app.play;

import io.dungeonsim.app.exec.OutsideBotException;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A match that a person plays, with the events of every move, undo and hints. It uses no threads and no files, so that
 * any host can run it.
 *
 * <p>The adviser's line-up says who sits where. Where seats compete, the person takes the seat that it asks about, or else
 * the first that it does not name, and sees only that seat's view and events. In a party the person takes every seat
 * that it does not name. While {@link #isBotsTurn()}, the host plays the {@link #hint()}.
 */
public final class InteractiveGame<M, V, E> implements AutoCloseable {
    private final Match<M, V, E> match;
    private final List<List<E>> events = new ArrayList<>();
    private final StrategySpec<M, V> adviser;
    private final List<Integer> movers = new ArrayList<>();
    private final OptionalInt seat;
    private volatile @Nullable Bot<M, V> bot;
    private List<String> resumedMoves = List.of();
    private boolean hasMoved;
    private int undos;
    private int hints;

    private InteractiveGame(Match<M, V, E> match, StrategySpec<M, V> adviser) {
        this.match = match;
        this.adviser = adviser;
        seat = personsSeat(match.game(), adviser);
        events.add(seen(match.openingEvents()));
    }

    private static OptionalInt personsSeat(Game<?, ?, ?> game, StrategySpec<?, ?> lineup) {
        lineup.requireSeatsOf(game);
        boolean compete = game.seatsCompete();
        if (compete && lineup.askedSeat().isPresent()) {
            return lineup.askedSeat();
        }
        int first = IntStream.range(0, game.seatCount())
                .filter(free -> !lineup.seated().containsKey(free))
                .findFirst()
                .orElseThrow(() -> new BadInputException("every seat has a bot; leave one out of --seat for yourself"));
        return compete ? OptionalInt.of(first) : OptionalInt.empty();
    }

    /** Starts a game. The adviser is the strategy that gives hints. */
    public static <M, V, E> InteractiveGame<M, V, E> start(Game<M, V, E> game, long seed, StrategySpec<M, V> adviser) {
        return new InteractiveGame<>(game.start(seed), adviser);
    }

    /** Plays and verifies the moves of a saved game. They can be undone like any others. */
    public static <M, V, E> InteractiveGame<M, V, E> resume(
            GameType<M, V, E> type, Replay saved, StrategySpec<M, V> adviser) {
        InteractiveGame<M, V, E> game = new InteractiveGame<>(saved.start(type), adviser);
        while (game.match.decisions() < saved.moves().size()) {
            game.movers.add(game.match.seat());
            game.events.add(game.seen(saved.step(game.match)));
        }
        game.resumedMoves = game.match.toReplay().moves();
        return game;
    }

    /** Returns the match, for reading. Play and undo through this class, which keeps the events. */
    public Match<M, V, E> match() {
        return match;
    }

    public StrategySpec<M, V> adviser() {
        return adviser;
    }

    /** Returns the person's seat, if seats compete. */
    public OptionalInt seat() {
        return seat;
    }

    /** Returns what the person may know now. */
    public V view() {
        return seat.isPresent() ? match.view(seat.getAsInt()) : match.view();
    }

    /** Returns whether the game waits for a bot's move. */
    public boolean isBotsTurn() {
        return !match.isOver() && isBot(match.seat());
    }

    /** Returns a move, counted from 0, as the person may know it. An opponent's is told only by its events. */
    public String describeMove(int index) {
        int mover = movers.get(index);
        return seat.isPresent() && isBot(mover)
                ? "seat " + mover + " moves"
                : String.valueOf(match.history().get(index));
    }

    /** Returns the events of the person's last move and of the bots' moves since. */
    public List<E> latestEvents() {
        return events.subList(lastOwnMove() + 1, events.size()).stream()
                .flatMap(List::stream)
                .toList();
    }

    /** Returns the events that the person sees: those of the set-up, then those of each move. */
    public List<List<E>> events() {
        return Collections.unmodifiableList(events);
    }

    /** Plays a move and returns its events. */
    public List<E> play(M move) {
        int mover = match.seat();
        List<E> happened = seen(match.play(move));
        hasMoved |= !isBot(mover);
        movers.add(mover);
        events.add(happened);
        Bot<M, V> watching = bot;
        if (watching != null) {
            try {
                watching.endGame(match);
            } catch (OutsideBotException gone) {
                // The game is over, so the bot had no more to do.
                close();
            }
        }
        return happened;
    }

    /** Takes back the person's last move, if there is one, with the bots' moves since, and returns it. */
    public Optional<M> undo() {
        int own = lastOwnMove();
        if (own < 0) {
            return Optional.empty();
        }
        M last = match.history().get(own);
        while (match.decisions() > own) {
            match.undo();
            movers.remove(movers.size() - 1);
            events.remove(events.size() - 1);
        }
        undos++;
        return Optional.of(last);
    }

    /**
     * Returns the move that the strategy of the seat to move would play, unless the game is over. This can take long.
     *
     * @throws OutsideBotException if an outside bot fails; the next call starts it again
     */
    public Optional<M> hint() {
        if (match.isOver()) {
            return Optional.empty();
        }
        Bot<M, V> asked = bot;
        if (asked == null) {
            asked = adviser.newBot(match.game());
            bot = asked;
        }
        try {
            return Optional.of(asked.choose(match));
        } catch (OutsideBotException | BadInputException failure) {
            close();
            throw failure;
        }
    }

    /** Notes that the person was shown a hint. */
    void countHint() {
        hints++;
    }

    int hints() {
        return hints;
    }

    int undos() {
        return undos;
    }

    /** Returns whether the person has moved, undone or taken a hint since the game was started or resumed. */
    boolean wasPlayed() {
        return hasMoved || undos > 0 || (hints > 0 && !resumedMoves.isEmpty());
    }

    /** Returns the moves of the saved game that this one was resumed from, or none. */
    List<String> resumedMoves() {
        return resumedMoves;
    }

    /** Returns the person's seats if bots have others, and otherwise none. */
    List<Integer> ownSeats() {
        int count = match.game().seatCount();
        List<Integer> own =
                IntStream.range(0, count).filter(one -> !isBot(one)).boxed().toList();
        return own.size() == count ? List.of() : own;
    }

    /** Closes the strategies. The match can still be read and saved. */
    @Override
    public void close() {
        Bot<M, V> open = bot;
        bot = null;
        if (open != null) {
            open.close();
        }
    }

    private boolean isBot(int mover) {
        return seat.isPresent() ? mover != seat.getAsInt() : adviser.seated().containsKey(mover);
    }

    private int lastOwnMove() {
        int index = movers.size() - 1;
        while (index >= 0 && isBot(movers.get(index))) {
            index--;
        }
        return index;
    }

    private List<E> seen(List<E> all) {
        return seat.isPresent() ? match.seenBy(seat.getAsInt(), all) : all;
    }
}
