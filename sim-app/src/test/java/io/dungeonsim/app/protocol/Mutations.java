package io.dungeonsim.app.protocol;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.dungeonsim.chance.Rng;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages lines of JSON for fuzz tests, by the build's test seed. */
public final class Mutations {
    private static final Pattern VALUE = Pattern.compile("\"[^\"]*\"|-?\\d+|true|false");
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "true",
            "-1",
            "0",
            "2.5",
            "1e999999999",
            "1e99999999999",
            "99999999999999999999",
            "\"\"",
            "\"\\u0000\"",
            "\"\\ud800\"",
            "\"a.bot\"",
            "\"\\u0000.bot\"",
            "[]",
            "[null]",
            "{}",
            "{\"a\":{}}",
            "[".repeat(500));

    private final Rng random = new Rng(Long.getLong("test.seed", 42));

    /** Returns one of some lines with a value replaced, a byte changed, or a part cut out. */
    public byte[] of(List<String> lines) {
        StringBuilder line = new StringBuilder(random.pick(lines));
        int at = random.below(line.length());
        switch (random.below(5)) {
            case 0 -> line.setCharAt(at, (char) random.below(256));
            case 1 -> line.delete(at, at + 1 + random.below(line.length() - at));
            default -> {
                MatchResult value = random.pick(VALUE.matcher(line).results().toList());
                line.replace(value.start(), value.end(), random.pick(ODD_VALUES));
            }
        }
        return line.toString().replace('\n', ' ').getBytes(ISO_8859_1);
    }
}
