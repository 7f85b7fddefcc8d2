package io.dungeonsim.web;

import io.dungeonsim.display.Illustrator;
import io.dungeonsim.display.SvgElement;
import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.Preview;
import io.dungeonsim.game.State;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.json.JsonForm;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.Strategies;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One match as a page sees it. The page's {@code shell/engine.js} declares the same answers as types. */
final class Session<M, V, E> {
    private final GameType<M, V, E> type;
    private final Illustrator<V> illustrator;
    private final Game<M, V, E> offered;
    private final Map<String, Bot<M, V>> bots = new HashMap<>();
    private Match<M, V, E> match;
    // The events of the set-up, then those of each move.
    private List<List<E>> events;

    record About(
            String game,
            String title,
            String description,
            String help,
            Map<String, String> changes,
            List<String> notes,
            String scoreMetric,
            List<Redraw> redraws) {}

    /** A seed is text, which JavaScript does not round. */
    record Redraw(int after, int seat, String seed) {}

    record Position(
            String seed,
            int decisions,
            Outcome outcome,
            Optional<String> cause,
            Optional<String> causeText,
            Map<String, Integer> metrics,
            String turn,
            Object view,
            List<Move> moves) {}

    record Move(String text, Object move, Preview preview) {}

    record Choice(Object view, List<Move> moves) {}

    /** The text is empty for an event that a log leaves out. */
    record Event(Map<String, @Nullable Object> event, String text) {}

    record Step(String move, String checksum, List<Event> events) {}

    /** Opens a saved game. Its rules are the ones that {@link #start} builds on. */
    Session(GameType<M, V, E> type, Illustrator<V> illustrator, Replay saved) {
        this.type = type;
        this.illustrator = illustrator;
        match = saved.start(type);
        offered = match.game();
        events = replay(saved, match);
    }

    /** Starts a game under the opened rules with some {@code KEY=VALUE} changes, and returns its log. */
    List<Step> start(String seed, List<String> settings) {
        long number = Numbers.whole(seed, Long.MIN_VALUE, Long.MAX_VALUE);
        Game<M, V, E> game =
                settings.isEmpty() ? offered : type.compile(offered.rules().withSettings(settings));
        Match<M, V, E> started = game.start(number);
        return use(started, new ArrayList<>(List.of(started.openingEvents())));
    }

    /** Verifies a saved game of this type, goes on with it under its own rules, and returns its log. */
    List<Step> load(Replay saved) {
        Match<M, V, E> loaded = saved.start(type);
        return use(loaded, replay(saved, loaded));
    }

    Step play(String move) {
        M parsed = match.parse(move);
        List<E> happened = match.play(parsed);
        events.add(happened);
        return step(String.valueOf(parsed), match.checksum(), happened);
    }

    /** Goes to the position after some moves from the start, and returns its checksum. */
    String setMoves(List<String> moves) {
        List<String> played = match.history().stream().map(String::valueOf).toList();
        if (played.size() > moves.size() || !moves.subList(0, played.size()).equals(played)) {
            match = match.fromStart();
            events = new ArrayList<>(List.of(match.openingEvents()));
        }
        for (String move : moves.subList(match.decisions(), moves.size())) {
            events.add(match.playText(move));
        }
        return match.checksum();
    }

    /** Returns the move that a strategy would play, or the standard strategy if the name is empty. */
    String hint(String strategy) {
        Bot<M, V> bot = bots.computeIfAbsent(strategy, name -> {
            Strategies<M, V> strategies = Strategies.of(type);
            return (name.isEmpty() ? strategies.standard() : strategies.parse(name)).newBot(match.game());
        });
        return String.valueOf(bot.choose(match));
    }

    String save() {
        return match.save();
    }

    /** Returns the replay file of this game with no moves and no redraws. */
    String setup() {
        return Replay.of(match.game(), match.seed(), List.of(), List.of()).toJson();
    }

    About about() {
        Game<M, V, E> game = match.game();
        return new About(
                type.id(),
                type.title(),
                type.description(),
                type.help(),
                game.rules().changes(),
                game.notes(),
                game.scoreMetric(),
                match.redraws().stream()
                        .map(point -> new Redraw(point.after(), point.seat(), Long.toString(point.seed())))
                        .toList());
    }

    List<CardInfo> cards() {
        return match.game().allCards();
    }

    /** Returns what a dotted key of the rules holds, as the text of JSON. */
    String rule(String key) {
        return match.game().rules().node(key).toJson();
    }

    Position position() {
        V view = match.view();
        Game<M, V, E> game = match.game();
        return new Position(
                Long.toString(match.seed()),
                match.decisions(),
                match.outcome(),
                match.cause(),
                match.cause().flatMap(game::describeCause),
                match.metrics(),
                illustrator.turn(view),
                view,
                previewed(view, match.legalMoves()));
    }

    /** Returns the choice that a move would lead to. It is played in a sample, so it tells nothing that is hidden. */
    Choice after(String move) {
        M parsed = match.parse(move);
        State<M, V, E> sample = match.sample(match.seat(), 0);
        sample.apply(
                codes(sample)
                        .filter(code -> sample.move(code).equals(parsed))
                        .findFirst()
                        .orElseThrow(),
                null);
        V view = sample.view();
        return new Choice(view, previewed(view, codes(sample).map(sample::move).toList()));
    }

    private static Stream<Integer> codes(State<?, ?, ?> state) {
        MoveList codes = new MoveList();
        state.legalMoves(codes);
        return IntStream.range(0, codes.size()).mapToObj(codes::get);
    }

    private List<Move> previewed(V view, List<M> moves) {
        return moves.stream()
                .map(move -> new Move(String.valueOf(move), move, match.game().preview(view, move)))
                .toList();
    }

    Map<String, SvgElement> pieces() {
        Map<String, SvgElement> pieces = new LinkedHashMap<>();
        illustrator.pieces(match.view()).forEach((name, picture) -> pieces.put(name, SvgElement.of(picture)));
        return pieces;
    }

    /** Returns the set-up, whose move is empty, and then each move with its events. */
    List<Step> log() {
        Replay played = match.toReplay();
        List<Step> steps = new ArrayList<>(List.of(step("", "", events.get(0))));
        for (int i = 0; i < match.decisions(); i++) {
            steps.add(step(played.moves().get(i), played.checksums().get(i), events.get(i + 1)));
        }
        return steps;
    }

    private Step step(String move, String checksum, List<E> happened) {
        Game<M, V, E> game = match.game();
        return new Step(
                move,
                checksum,
                happened.stream()
                        .map(event ->
                                new Event(JsonForm.event(event), game.isLogged(event) ? game.describe(event) : ""))
                        .toList());
    }

    private List<Step> use(Match<M, V, E> next, List<List<E>> itsEvents) {
        if (!next.game().equals(match.game())) {
            bots.clear();
        }
        match = next;
        events = itsEvents;
        return log();
    }

    private static <M, V, E> List<List<E>> replay(Replay saved, Match<M, V, E> started) {
        List<List<E>> events = new ArrayList<>(List.of(started.openingEvents()));
        while (started.decisions() < saved.moves().size()) {
            events.add(saved.step(started));
        }
        return events;
    }
}
