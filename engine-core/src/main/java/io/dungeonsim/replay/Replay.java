package io.dungeonsim.replay;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import com.google.common.base.Splitter;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Redraw;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.rules.Rules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * A recorded game that needs no other file: its rules in full, its seed, its moves as text and a checksum after each. A
 * saved game is a replay that stops early.
 *
 * <p>A replay written by hand may have no checksums and no revision. Its rules are then changes to the defaults, and it
 * is played under the newest revision in which every move is legal and every checksum matches.
 */
public final class Replay {
    private static final int FORMAT = 1;
    // Release 0.1.0 cannot play redraws. A higher format makes it say that the file is from a newer release.
    private static final int FORMAT_WITH_REDRAWS = 2;
    private static final List<String> KEYS =
            List.of("format", "game", "revision", "rules", "seed", "moves", "redraws", "checksums");

    private final Node game;
    private final OptionalInt revision;
    private final OptionalInt chosenRevision;
    private final Node rules;
    private final long seed;
    private final List<Node> moves;
    private final List<String> moveTexts;
    private final List<String> checksums;
    private final List<Redraw> redraws;

    private Replay(
            Node game,
            OptionalInt revision,
            OptionalInt chosenRevision,
            Node rules,
            long seed,
            List<Node> moves,
            List<String> checksums,
            List<Redraw> redraws) {
        this.redraws = List.copyOf(redraws);
        this.game = game;
        this.revision = revision;
        this.chosenRevision = chosenRevision;
        this.rules = rules;
        this.seed = seed;
        this.moves = List.copyOf(moves);
        moveTexts = moves.stream().map(Node::text).collect(toUnmodifiableList());
        this.checksums = List.copyOf(checksums);
    }

    /** Records moves of a game. The last moves may lack checksums, as one that crashed the game does. */
    public static Replay of(Game<?, ?, ?> game, long seed, List<String> moves, List<String> checksums) {
        if (checksums.size() > moves.size()) {
            throw new IllegalArgumentException("there are more checksums than moves");
        }
        Rules rules = game.rules();
        return new Replay(
                Node.of(game.type().id()),
                OptionalInt.of(rules.revision()),
                OptionalInt.empty(),
                rules.toNode(),
                seed,
                moves.stream().map(Node::of).collect(toUnmodifiableList()),
                checksums,
                List.of());
    }

    /**
     * Reads a replay file.
     *
     * @throws BadInputException if it is not one, or is of a newer format
     */
    public static Replay read(Path file) {
        return parse(TextFiles.read(file), file.toString());
    }

    /**
     * Parses the text of a replay file, which messages call {@code source}.
     *
     * @throws BadInputException if it is not one, or is of a newer format
     */
    public static Replay parse(String text, String source) {
        return from(Node.parse(text, source));
    }

    /**
     * Reads a replay that has been parsed, such as one inside another file.
     *
     * @throws BadInputException if it is not one, or is of a newer format
     */
    public static Replay from(Node file) {
        if (!file.isMap() || !file.find("format").isPresent()) {
            throw file.error("this is not a replay file: it needs the keys format, game, seed and moves");
        }
        int format = file.get("format").integer(1, Integer.MAX_VALUE);
        if (format > (file.find("redraws").isPresent() ? FORMAT_WITH_REDRAWS : FORMAT)) {
            throw file.get("format")
                    .error("the file is of format " + format + ", but this build reads up to " + FORMAT + ", or "
                            + FORMAT_WITH_REDRAWS + " with redraws; use a newer release");
        }
        file.allowOnly(KEYS);
        List<Node> moves = moves(file.get("moves"));
        List<String> checksums = file.find("checksums").map(Node::items).orElse(List.of()).stream()
                .map(Replay::checksum)
                .collect(toUnmodifiableList());
        if (checksums.size() > moves.size()) {
            throw file.get("checksums")
                    .error("there are " + checksums.size() + " checksums for " + moves.size() + " moves");
        }
        OptionalInt revision = file.find("revision")
                .map(node -> OptionalInt.of(node.integer(1, Integer.MAX_VALUE)))
                .orElse(OptionalInt.empty());
        return new Replay(
                file.get("game"),
                revision,
                OptionalInt.empty(),
                revision.isPresent() ? file.get("rules") : file.find("rules").orElse(file.holding("")),
                seed(file.get("seed")),
                moves,
                checksums,
                file.find("redraws").map(Node::items).orElse(List.of()).stream()
                        .map(written -> redraw(written, moves.size()))
                        .collect(toUnmodifiableList()));
    }

    /** Returns the id of the game. */
    public String gameId() {
        return game.word();
    }

    /** Returns the seed. */
    public long seed() {
        return seed;
    }

    /** Returns the moves as text. */
    public List<String> moves() {
        return moveTexts;
    }

    /** Returns the checksums after the first moves, or after all of them. */
    public List<String> checksums() {
        return checksums;
    }

    /** Returns the points at which what is hidden is drawn again. Only a game from a sample of a position has any. */
    public List<Redraw> redraws() {
        return redraws;
    }

    /** Returns this replay with other redraws, less any that come after its last move. The checksums must fit them. */
    public Replay withRedraws(List<Redraw> points) {
        List<Redraw> reached =
                points.stream().filter(point -> point.after() <= moves.size()).collect(toUnmodifiableList());
        return new Replay(game, revision, chosenRevision, rules, seed, moves, checksums, reached);
    }

    /** Returns whether both replays name one game and revision and write the same rules, so that one game plays both. */
    public boolean hasSameRules(Replay other) {
        return revision.isPresent()
                && revision.equals(other.revision)
                && gameId().equals(other.gameId())
                && rules.equals(other.rules);
    }

    /** Returns this replay with one more move and no checksum for it, to record the move that crashed a game. */
    public Replay withMove(String move) {
        List<Node> longer = new ArrayList<>(moves);
        longer.add(Node.of(move));
        return new Replay(game, revision, chosenRevision, rules, seed, longer, checksums, redraws);
    }

    /**
     * Returns this replay to be played under one revision. Its file stays the same.
     *
     * @throws BadInputException if the file names another revision
     */
    public Replay withRevision(int number) {
        if (revision.orElse(number) != number) {
            throw game.named("")
                    .error("this game was recorded under revision " + revision.getAsInt() + ", not " + number);
        }
        return new Replay(game, revision, OptionalInt.of(number), rules, seed, moves, checksums, redraws);
    }

    /**
     * Starts the recorded game under its own rules, with no move played.
     *
     * @throws BadInputException if the replay is of another game, or its rules are not valid
     */
    public <M, V, E> Match<M, V, E> start(GameType<M, V, E> type) {
        if (!Spelling.same(type.id(), gameId())) {
            throw game.error("this is a game of " + Spelling.quote(gameId()) + ", not of '" + type.id() + "'");
        }
        if (revision.isPresent()) {
            return Match.start(type.compile(type.schema().restore(rules, revision.getAsInt())), seed, redraws);
        }
        return startOverDefaults(type, chosenRevision.orElseGet(() -> newestThatPlays(type)));
    }

    /**
     * Plays the next recorded move on a match from {@link #start}, verifies it, and returns its events.
     *
     * @throws DivergenceException if the move has a checksum, and is illegal or leads to another position
     * @throws IllegalMoveException if it has none and is illegal
     */
    public <M, V, E> List<E> step(Match<M, V, E> match) {
        int index = match.decisions();
        String place = moves.get(index).named("").place();
        String text = moveTexts.get(index);
        M move;
        try {
            move = match.parse(text);
        } catch (IllegalMoveException illegal) {
            throw index < checksums.size()
                    ? new DivergenceException(
                            place, index + 1, Spelling.quote(text), "a legal move", "that " + illegal.getMessage())
                    : new IllegalMoveException(place + "move " + (index + 1) + ": " + illegal.getMessage());
        }
        List<E> events = match.play(move);
        if (index < checksums.size() && !checksums.get(index).equals(match.checksum())) {
            throw new DivergenceException(
                    place, index + 1, Spelling.quote(text), "checksum " + checksums.get(index), match.checksum());
        }
        return events;
    }

    /** Writes the replay file, whole or not at all. */
    public void write(Path file) {
        TextFiles.write(file, toJson());
    }

    /** Returns the text of the replay file. */
    public String toJson() {
        // The seed and the checksums are strings even where they look like numbers.
        return "{\n  \"format\": " + (redraws.isEmpty() ? FORMAT : FORMAT_WITH_REDRAWS)
                + ",\n  \"game\": " + Node.of(gameId()).toJson()
                + (revision.isPresent() ? ",\n  \"revision\": " + revision.getAsInt() : "")
                + ",\n  \"seed\": \"" + seed + "\""
                + ",\n  \"moves\": " + indented(Node.of(moveTexts))
                + (redraws.isEmpty() ? "" : ",\n  \"redraws\": " + redrawsAsJson())
                + ",\n  \"checksums\": "
                + checksums.stream().map(sum -> "\"" + sum + "\"").collect(Collectors.joining(", ", "[", "]"))
                + ",\n  \"rules\": " + indented(rules)
                + "\n}\n";
    }

    private <M, V, E> Match<M, V, E> startOverDefaults(GameType<M, V, E> type, int number) {
        return Match.start(type.compile(type.schema().defaults(number).withChanges(rules)), seed, redraws);
    }

    // Where no revision plays the whole file, the newest reports the mistake.
    private int newestThatPlays(GameType<?, ?, ?> type) {
        int newest = type.schema().revision();
        for (int number = newest; newest > 1 && number >= 1; number--) {
            if (playsWhole(type, number)) {
                return number;
            }
        }
        return newest;
    }

    private boolean playsWhole(GameType<?, ?, ?> type, int number) {
        try {
            Match<?, ?, ?> match = startOverDefaults(type, number);
            moves.forEach(move -> step(match));
            return true;
        } catch (BadInputException refused) {
            return false;
        } catch (RuntimeException crash) {
            // The file may have been written to show this crash.
            return true;
        }
    }

    private String redrawsAsJson() {
        return redraws.stream()
                .map(point -> "{\"after\": " + point.after() + ", \"seat\": " + point.seat() + ", \"seed\": \""
                        + point.seed() + "\"}")
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static Redraw redraw(Node written, int moves) {
        written.allowOnly(List.of("after", "seat", "seed"));
        return new Redraw(
                written.get("after").integer(0, moves),
                written.get("seat").integer(0, Integer.MAX_VALUE),
                seed(written.get("seed")));
    }

    private static long seed(Node written) {
        return written.as(digits -> Numbers.whole(digits, Long.MIN_VALUE, Long.MAX_VALUE));
    }

    private static String indented(Node node) {
        return node.toJson().replace("\n", "\n  ");
    }

    private static List<Node> moves(Node written) {
        if (!written.isValue()) {
            return written.items();
        }
        return Splitter.on(';')
                .trimResults()
                .omitEmptyStrings()
                .splitToStream(written.text())
                .map(written::holding)
                .collect(toUnmodifiableList());
    }

    private static String checksum(Node written) {
        if (!written.word().matches("[0-9a-f]{8}")) {
            throw written.error(Spelling.quote(written.text()) + " is not a checksum of eight hexadecimal digits");
        }
        return written.word();
    }
}
