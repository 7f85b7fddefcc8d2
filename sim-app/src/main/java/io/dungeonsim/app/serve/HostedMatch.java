package io.dungeonsim.app.serve;

import io.dungeonsim.app.play.PlayText;
import io.dungeonsim.app.protocol.Fields;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.Seats;
import io.dungeonsim.replay.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * An open match. All that it says is for one seat, and holds only what that seat may see. Unlike one person's {@code
 * InteractiveGame}, it keeps every seat's events.
 */
final class HostedMatch<M, V, E> {
    private final Match<M, V, E> match;
    private final List<List<E>> history = new ArrayList<>();

    HostedMatch(Match<M, V, E> started) {
        match = started;
        history.add(match.openingEvents());
    }

    /** Plays and verifies the moves of a replay. */
    static <M, V, E> HostedMatch<M, V, E> load(GameType<M, V, E> type, Replay replay) {
        HostedMatch<M, V, E> hosted = new HostedMatch<>(replay.start(type));
        while (hosted.match.decisions() < replay.moves().size()) {
            hosted.history.add(replay.step(hosted.match));
        }
        return hosted;
    }

    Match<M, V, E> match() {
        return match;
    }

    /** Returns the seat that a request speaks for. */
    int seat(Fields params) {
        return Seats.require(match.game(), params.integer("seat", 0, Integer.MAX_VALUE, 0));
    }

    /** Refuses a seat that may not decide now, before any message can name an opponent's legal moves. */
    void requireTurn(int seat) {
        if (match.isOver()) {
            throw new IllegalMoveException("the game is over");
        }
        if (match.game().seatsCompete() && seat != match.seat()) {
            throw new IllegalMoveException("seat " + match.seat() + " is to move, and not seat " + seat);
        }
    }

    /** Returns the position, with the events from some number of decisions on. The set-up is 0, and move N is N. */
    Json position(int seat, int eventsFrom) {
        Game<M, V, E> game = match.game();
        boolean compete = game.seatsCompete();
        V view = match.view(seat);
        List<M> legal = compete ? match.legalMoves(seat) : match.legalMoves();
        List<E> events = history.stream()
                .skip(eventsFrom)
                .flatMap(step -> match.seenBy(seat, step).stream())
                .toList();
        boolean lost = match.outcome(seat) == Outcome.LOST;
        return Json.object()
                .put("game", game.type().id())
                .put("seat", seat)
                .put("decisions", match.decisions())
                .put("toMove", match.isOver() ? null : match.seat())
                .put("outcome", match.outcome(seat))
                .put("cause", lost ? Seats.cause(match.copyState()) : "")
                .put("payoff", match.payoff(seat))
                .put("metrics", compete && !match.isOver() ? Json.object() : match.metrics())
                .put("legal", legal.stream().map(String::valueOf).toList())
                .put(
                        "previews",
                        legal.stream().map(move -> game.preview(view, move)).toList())
                .put("view", view)
                .put("board", game.board(view))
                .put("events", events.stream().map(Json::event).toList())
                .put("log", PlayText.events(game, events));
    }

    Json play(int seat, String move) {
        requireTurn(seat);
        history.add(match.playText(move));
        return position(seat, match.decisions());
    }

    Json undo(int seat) {
        if (!match.canUndo()) {
            throw new IllegalMoveException("there is no move to undo");
        }
        match.undo();
        history.remove(history.size() - 1);
        return position(seat, Integer.MAX_VALUE);
    }

    /** Returns what makes one copy of the present position, on any thread, whatever is played here meanwhile. */
    Supplier<Match<M, V, E>> snapshot() {
        Match<M, V, E> copy = match.fromStart();
        List<M> moves = match.history();
        return () -> {
            moves.forEach(copy::play);
            return copy;
        };
    }
}
