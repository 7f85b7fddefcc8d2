package io.dungeonsim.app.checkpoint;

import com.google.common.base.Splitter;
import io.dungeonsim.app.catalog.Versions;
import io.dungeonsim.input.BadInputException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The first line of a checkpoint, such as {@code dungeonsim-checkpoint 2 run-44136fa3 rows | delve@2 random@1 mcts@1}.
 * After the bar come the game with its revision, and each strategy with its version. Format 1 ends before the bar.
 *
 * @param work the job's identity, followed by {@code rows} if they are kept
 */
record Heading(String work, Optional<Versions> versions) {
    static final int LONGEST = 1 << 16;

    private static final int FORMAT = 2;
    private static final String MAGIC = "dungeonsim-checkpoint ";
    private static final String BAR = " | ";
    private static final Pattern LINE = Pattern.compile(MAGIC + "([0-9]{1,9})(?: (.*))?");
    private static final Pattern VERSIONED = Pattern.compile("((?:[\\w.*+-]|%[0-9A-F]{2})*+)@(-?[0-9]{1,9})");

    /** Reads the line, without its end. */
    static Heading parse(String line, Path file) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw new BadInputException(file + " is not a checkpoint; name another file. It was not changed");
        }
        int format = Integer.parseInt(parts.group(1));
        String rest = parts.group(2) == null ? "" : parts.group(2);
        if (format == 1) {
            return new Heading(rest, Optional.empty());
        }
        if (format != FORMAT) {
            throw new BadInputException(file + " is a checkpoint of format " + format + ", but this build reads up to "
                    + FORMAT + "; use a newer release");
        }
        int bar = rest.indexOf(BAR);
        List<Map.Entry<String, Integer>> words = Splitter.on(' ')
                .splitToStream(bar < 0 ? "" : rest.substring(bar + BAR.length()))
                .map(word -> versioned(word, file))
                .toList();
        Map<String, Integer> strategies = new LinkedHashMap<>();
        words.stream().skip(1).forEach(word -> strategies.put(word.getKey(), word.getValue()));
        Versions versions = new Versions(words.get(0).getKey(), words.get(0).getValue(), strategies);
        return new Heading(rest.substring(0, bar), Optional.of(versions));
    }

    /** Returns whether a text could be this job's heading, in either format, cut short before its line end. */
    boolean couldBeCutTo(String text) {
        String start = MAGIC + FORMAT + " " + work + BAR;
        return (MAGIC + "1 " + work).startsWith(text) || start.startsWith(text) || text.startsWith(start);
    }

    byte[] toLine() {
        StringBuilder line = new StringBuilder(MAGIC + (versions.isPresent() ? FORMAT : 1) + " " + work);
        versions.ifPresent(known -> {
            line.append(BAR).append(word(known.game(), known.revision()));
            known.strategies().forEach((name, version) -> line.append(' ').append(word(name, version)));
        });
        return line.append('\n').toString().getBytes(StandardCharsets.US_ASCII);
    }

    private static String word(String name, int version) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8) + "@" + version;
    }

    private static Map.Entry<String, Integer> versioned(String word, Path file) {
        Matcher parts = VERSIONED.matcher(word);
        if (!parts.matches()) {
            throw new BadInputException(
                    file + " has a first line that is damaged, or from a newer release. It was not changed");
        }
        return Map.entry(URLDecoder.decode(parts.group(1), StandardCharsets.UTF_8), Integer.parseInt(parts.group(2)));
    }
}
