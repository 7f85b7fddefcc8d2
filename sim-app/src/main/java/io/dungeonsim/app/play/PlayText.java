package io.dungeonsim.app.play;

import io.dungeonsim.app.report.Winners;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The sentences that tell a player about a game. They quote names as they are, so the host must escape them. */
public final class PlayText {
    // A line end within a paragraph, but not before an indented line or an item of a list.
    private static final Pattern SOFT_BREAK = Pattern.compile("(?<=\\S)\\n(?![\\s*•-]|\\d+\\. )");

    private PlayText() {}

    /** Says which move was taken back, if any. */
    public static String undone(Optional<?> move) {
        return move.map(last -> "Took back: " + last + ".").orElse("There is no move to undo.");
    }

    /** Names a hinted move and its adviser, and adds the move's preview if the whole fits a width. */
    public static <M> String hint(InteractiveGame<M, ?, ?> game, M move, int width) {
        StrategySpec<M, ?> adviser = game.adviser().inSeat(game.match().seat());
        String from = "Hint from " + adviser.label() + (adviser.type().isClairvoyant() ? " (clairvoyant)" : "") + ": ";
        String whole = from + withPreview(game.match(), move);
        return whole.length() <= width ? whole : from + move;
    }

    /** Returns a legal move followed by its known effects. */
    public static <M> String withPreview(Match<M, ?, ?> match, M move) {
        String summary = match.preview(move).summary();
        return move + (summary.isEmpty() ? "" : " (" + summary + ")");
    }

    /** Returns a sentence for each event that the game describes. */
    public static <E> List<String> events(Game<?, ?, E> game, List<E> events) {
        return events.stream()
                .filter(game::isLogged)
                .map(game::describe)
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    /** Returns every move so far, numbered, each followed by its events. */
    public static <M, E> String log(InteractiveGame<M, ?, E> game) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < game.events().size(); i++) {
            lines.add(i == 0 ? "Set-up" : i + ". " + game.describeMove(i - 1));
            events(game.match().game(), game.events().get(i)).forEach(sentence -> lines.add("    " + sentence));
        }
        return String.join("\n", lines);
    }

    /** Returns the game's help and notes, and the rules that differ from the defaults. */
    public static String rules(Game<?, ?, ?> game) {
        List<String> parts = new ArrayList<>(
                List.of(SOFT_BREAK.matcher(game.type().help().strip()).replaceAll(" ")));
        parts.addAll(game.notes());
        List<String> changes = new ArrayList<>();
        game.rules().changes().forEach((key, value) -> changes.add("  " + key + " = " + value));
        if (!changes.isEmpty()) {
            parts.add("In this game, these rules differ from the defaults:\n" + String.join("\n", changes));
        }
        return String.join("\n\n", parts);
    }

    /** Says how a game that is over ended for the person who played it. */
    public static String ending(InteractiveGame<?, ?, ?> game) {
        Match<?, ?, ?> match = game.match();
        if (game.seat().isEmpty() || match.outcome() == Outcome.UNFINISHED) {
            return match.outcome().toString();
        }
        int seat = game.seat().getAsInt();
        return "you " + (match.isDraw() ? "drew" : match.outcome(seat)) + ", with a payoff of " + match.payoff(seat);
    }

    /** Returns the cause of a loss in brackets, or nothing. */
    public static String cause(Match<?, ?, ?> match) {
        return match.game().seatsCompete()
                ? ""
                : match.cause().map(cause -> " (" + cause + ")").orElse("");
    }

    /** Says in one sentence how a game ended, or after how many moves it stopped. */
    public static String result(Match<?, ?, ?> match) {
        Game<?, ?, ?> game = match.game();
        int moves = match.decisions();
        String score = match.isOver() && !game.scoreMetric().equals("decisions")
                ? ", " + game.scoreMetric() + " " + match.metrics().get(game.scoreMetric())
                : "";
        return game.type().title() + ", seed " + match.seed() + ": "
                + (match.isOver()
                        ? Winners.of(match)
                                .map(Winners::clause)
                                .orElse(match.outcome().toString())
                        : "stopped")
                + cause(match)
                + " after " + moves + (moves == 1 ? " move" : " moves") + score + ".";
    }
}
