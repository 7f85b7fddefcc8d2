package io.dungeonsim.app.play;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.replay.Replay;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;

/**
 * Reads and writes the file in which a player sends games. Each game is parsed apart from the others, so a damaged one
 * loses no other, and the limits on a replay file hold for each game and not for the whole.
 */
public final class PlaytestFile {
    private static final int FORMAT = 1;
    private static final int MOST_MEBIBYTES = 256;
    private static final JsonFactory JSON = new JsonFactory();
    private static final Pattern KIND = Pattern.compile("\"kind\"\\s*+:\\s*+\"playtest\"");
    private static final Pattern GAME_START =
            Pattern.compile("\\{\\s*+\"(undos|hints)\"\\s*+:\\s*+\\d++\\s*+,\\s*+\"(undos|hints|replay)\"");

    private PlaytestFile() {}

    /** Takes what a file holds, in order. */
    public interface Listener {
        /**
         * Takes a game. If it throws a {@link BadInputException}, that is reported as damage.
         *
         * @param place the file, with the game's number if it is a playtest file
         * @param isNoted false for a plain replay file, which has no note of undos and hints
         */
        void game(String place, KeptGame game, boolean isNoted);

        /** Takes a message that names the file and what could not be read. */
        void damage(String message);
    }

    /** Where one game lies in a text. It may be followed by other text, up to the end. */
    private record Span(int start, int end) {}

    /** Reads a playtest file or a plain replay file. Whatever is wrong with it goes to the listener. */
    public static void read(Path file, Listener listener) {
        reportDamage(
                file.toString(),
                listener,
                () -> parse(TextFiles.read(file, MOST_MEBIBYTES), file.toString(), listener));
    }

    /** Does the same with a file's text, which messages call {@code source}. */
    public static void parse(String text, String source, Listener listener) {
        reportDamage(source, listener, () -> {
            if (KIND.matcher(text).find() || GAME_START.matcher(text).find()) {
                parseGames(text, source, listener);
            } else {
                listener.game(source, new KeptGame(Replay.parse(text, source), 0, 0, List.of()), false);
            }
        });
    }

    /** Writes a playtest file, and returns the number of its games. */
    public static int write(Iterator<KeptGame> games, Writer out) throws IOException {
        out.write("{\"format\": " + FORMAT + ", \"kind\": \"playtest\", \"games\": [");
        int count = 0;
        while (games.hasNext()) {
            out.write((count++ == 0 ? "\n" : ",\n") + games.next().toJson());
        }
        out.write("\n]}\n");
        return count;
    }

    private static void parseGames(String text, String source, Listener listener) {
        List<Span> spans;
        try {
            spans = spansOfSoundFile(text, source);
        } catch (JacksonException broken) {
            listener.damage(source + ": the file is cut off or is not valid JSON; its whole games are still read");
            spans = spansByGameStarts(text);
        }
        for (int i = 0; i < spans.size(); i++) {
            String place = source + ", game " + (i + 1);
            String entry =
                    firstValue(text.substring(spans.get(i).start(), spans.get(i).end()));
            reportDamage(place, listener, () -> listener.game(place, KeptGame.from(Node.parse(entry, place)), true));
        }
    }

    private static List<Span> spansOfSoundFile(String text, String source) {
        List<Span> spans = new ArrayList<>();
        String format = "";
        boolean hasGames = false;
        try (JsonParser parser = open(text)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                String key = parser.currentName();
                JsonToken value = parser.nextToken();
                if (key.equals("games") && value == JsonToken.START_ARRAY) {
                    hasGames = true;
                    while (parser.nextToken() != JsonToken.END_ARRAY) {
                        spans.add(skipValue(parser));
                    }
                } else if (key.equals("format") && value.isScalarValue()) {
                    format = parser.getString();
                } else {
                    parser.skipChildren();
                }
            }
            if (parser.nextToken() != null) {
                throw new StreamReadException(parser, "text follows the end");
            }
        }
        if (format.isEmpty() || !hasGames) {
            throw new BadInputException(source + ": a playtest file needs the keys format, kind and games");
        }
        int number = Node.of(format).named("format").integer(1, Integer.MAX_VALUE);
        if (number > FORMAT) {
            throw new BadInputException(source + ": the file is of format " + number + ", but this build reads up to "
                    + FORMAT + "; use a newer release");
        }
        return spans;
    }

    private static List<Span> spansByGameStarts(String text) {
        Matcher matcher = GAME_START.matcher(text);
        List<Integer> starts = matcher.results().map(MatchResult::start).toList();
        List<Span> spans = new ArrayList<>();
        for (int i = 0; i < starts.size(); i++) {
            spans.add(new Span(starts.get(i), i + 1 < starts.size() ? starts.get(i + 1) : text.length()));
        }
        return spans;
    }

    // A damaged value is returned whole, so that reading it names the fault.
    private static String firstValue(String text) {
        try (JsonParser parser = open(text)) {
            return parser.nextToken() == JsonToken.START_OBJECT
                    ? text.substring(0, skipValue(parser).end())
                    : text;
        } catch (JacksonException damaged) {
            return text;
        }
    }

    private static Span skipValue(JsonParser parser) {
        int start = (int) parser.currentTokenLocation().getCharOffset();
        parser.skipChildren();
        parser.finishToken();
        return new Span(start, (int) parser.currentLocation().getCharOffset());
    }

    private static JsonParser open(String text) {
        return JSON.createParser(ObjectReadContext.empty(), text.toCharArray());
    }

    private static void reportDamage(String place, Listener listener, Runnable reading) {
        try {
            reading.run();
        } catch (BadInputException damaged) {
            String message = String.valueOf(damaged.getMessage());
            listener.damage(message.contains(place) ? message : place + ": " + message);
        }
    }
}
