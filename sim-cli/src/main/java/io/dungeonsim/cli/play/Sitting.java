package io.dungeonsim.cli.play;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.Uninterruptibles;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One game that a person plays: the match, all that has happened in it, its adviser and the file it is saved to. */
final class Sitting<M, V, E> {
    private static final Duration HINT_POLL = Duration.ofMillis(50);

    // A line end within a paragraph, but not before an indented line or an item of a list.
    private static final Pattern SOFT_BREAK = Pattern.compile("(?<=\\S)\\n(?![\\s*•-]|\\d+\\. )");

    private final Match<M, V, E> match;
    private final List<List<E>> events = new ArrayList<>();
    private final StrategySpec<M, V> adviser;
    private final SaveFile file;
    private @Nullable Bot<M, V> bot;

    private Sitting(Match<M, V, E> match, StrategySpec<M, V> adviser, SaveFile file) {
        this.match = match;
        this.adviser = adviser;
        this.file = file;
        events.add(match.openingEvents());
    }

    static <M, V, E> Sitting<M, V, E> start(Game<M, V, E> game, long seed, StrategySpec<M, V> adviser, SaveFile file) {
        return new Sitting<>(game.start(seed), adviser, file);
    }

    static <M, V, E> Sitting<M, V, E> resume(
            GameType<M, V, E> type, Replay saved, StrategySpec<M, V> adviser, SaveFile file) {
        Sitting<M, V, E> sitting = new Sitting<>(saved.start(type), adviser, file);
        while (sitting.match.decisions() < saved.moves().size()) {
            sitting.events.add(saved.step(sitting.match));
        }
        return sitting;
    }

    /** Returns a fresh game with a file of its own. */
    Sitting<M, V, E> another(Game<M, V, E> game, long seed) {
        return start(game, seed, adviser, file.another());
    }

    /** Returns this game, which has not begun, under the rules that a lobby chose. */
    Sitting<M, V, E> under(Game<M, V, E> game) {
        return start(game, match.seed(), adviser, file);
    }

    Match<M, V, E> match() {
        return match;
    }

    SaveFile file() {
        return file;
    }

    /** Returns the events of the set-up, then those of each move. */
    List<List<E>> events() {
        return Collections.unmodifiableList(events);
    }

    List<E> play(M move) {
        List<E> happened = match.play(move);
        events.add(happened);
        return happened;
    }

    /** Takes back the last move, if there is one, and says what it did. */
    String undo() {
        if (!match.canUndo()) {
            return "There is no move to undo.";
        }
        M last = match.history().get(match.decisions() - 1);
        match.undo();
        events.remove(events.size() - 1);
        return "Took back: " + last + ".";
    }

    /** Asks the adviser, on another thread so that a slow one cannot keep the player from quitting. */
    Optional<M> hint(BooleanSupplier quitting) {
        if (match.isOver()) {
            return Optional.empty();
        }
        FutureTask<M> thinking = new FutureTask<>(() -> {
            if (bot == null) {
                bot = adviser.newBot(match.game());
            }
            return bot.choose(match);
        });
        Thread thread = new Thread(thinking, "hint");
        thread.setDaemon(true);
        thread.start();
        while (!thinking.isDone() && !quitting.getAsBoolean()) {
            Uninterruptibles.joinUninterruptibly(thread, HINT_POLL);
        }
        return thinking.isDone() ? Optional.ofNullable(Futures.getUnchecked(thinking)) : Optional.empty();
    }

    /** Words a hint, with the move's preview if that keeps it within a width. */
    String advice(M move, int width) {
        String from = "Hint from " + adviser.label() + (adviser.type().isClairvoyant() ? " (clairvoyant)" : "") + ": ";
        String whole = from + withPreview(move);
        return whole.length() <= width ? whole : from + move;
    }

    String withPreview(M move) {
        String summary = match.preview(move).summary();
        return move + (summary.isEmpty() ? "" : " (" + summary + ")");
    }

    List<String> sentences(List<E> happened) {
        return happened.stream()
                .map(match.game()::describe)
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    /** Returns every move so far, numbered, each with what came of it. */
    String log() {
        List<String> lines = new ArrayList<>();
        List<M> moves = match.history();
        for (int i = 0; i < events.size(); i++) {
            lines.add(i == 0 ? "Set-up" : i + ". " + moves.get(i - 1));
            sentences(events.get(i)).forEach(sentence -> lines.add("    " + sentence));
        }
        return String.join("\n", lines);
    }

    /** Returns how to play, the game's caveats, and how these rules differ from those that the help tells of. */
    String rules() {
        Game<M, V, E> game = match.game();
        List<String> parts = new ArrayList<>(
                List.of(SOFT_BREAK.matcher(game.type().help().strip()).replaceAll(" ")));
        parts.addAll(game.notes());
        List<String> changes = new ArrayList<>();
        game.rules()
                .changesFrom(game.type().schema().defaults())
                .forEach((key, value) -> changes.add("  " + key + " = " + value));
        if (!changes.isEmpty()) {
            parts.add("In this game, these rules differ from the defaults:\n" + String.join("\n", changes));
        }
        return String.join("\n\n", parts);
    }

    /** Returns how the game stands, in a sentence. */
    String standing() {
        Game<M, V, E> game = match.game();
        int moves = match.decisions();
        String score = match.isOver() && !game.scoreMetric().equals("decisions")
                ? ", " + game.scoreMetric() + " " + match.metrics().get(game.scoreMetric())
                : "";
        return game.type().title() + ", seed " + match.seed() + ": "
                + (match.isOver() ? match.outcome() : "stopped")
                + match.cause().map(cause -> " (" + cause + ")").orElse("")
                + " after " + moves + (moves == 1 ? " move" : " moves") + score + ".";
    }
}
