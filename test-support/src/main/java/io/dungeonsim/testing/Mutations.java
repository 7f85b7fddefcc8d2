package io.dungeonsim.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages valid input for fuzz tests. The same seed gives the same damage. */
public final class Mutations {
    private static final Pattern JSON_VALUE = Pattern.compile("\"[^\"]*\"|-?\\d+|true|false");
    private static final Pattern WORD = Pattern.compile("[A-Za-z$][\\w-]*");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");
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
    private static final List<String> ODD_NUMBERS =
            List.of(("0 -1 1 2 63 64 65 99 255 256 999 1000 65536 100000 -100000"
                            + " 2147483647 -2147483648 2147483648 9223372036854775807 -9223372036854775808 0.5 1e9"
                            + " 1e999999999 1e-999999999 1e99999999999 NaN")
                    .split(" "));
    private static final List<String> FRAGMENTS =
            List.of(("(|)|{|}|[|]|,|: | |-| - |+|*|/|%|<|=|!|$|$x|no |not | of | to "
                            + "|except|who: |else: |if: |0|99999999999|1.5|1e9|''|\u00a0|\u0663|\ud83d\ude00|&a |*a|~|[]|{}|min"
                            + "|one |self|.|..|:|;|@|\"|\\|\n|\u001b")
                    .split("\\|"));
    private static final List<Integer> REPEATS = List.of(2, 3, 10, 40, 70, 101, 300, 5000, 30_000);

    private final Random random;

    /** Uses the build's test seed. */
    public Mutations() {
        this(Long.getLong("test.seed", 42));
    }

    /** Uses a seed of its own. */
    public Mutations(long seed) {
        // Random's first draws are alike for neighbouring seeds.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    /** Returns one of some lines of JSON with a value replaced, a byte changed, or a part cut out. */
    public byte[] of(List<String> lines) {
        return inJson(pick(lines)).replace('\n', ' ').getBytes(ISO_8859_1);
    }

    /** Returns JSON with a value replaced, a character changed, or a part cut out. */
    public String inJson(String json) {
        return switch (random.nextInt(5)) {
            case 0 -> replace(json, 1, String.valueOf((char) random.nextInt(256)));
            case 1 -> replace(json, 1 + random.nextInt(json.length() + 1), "");
            default -> replaceMatch(json, JSON_VALUE, pick(ODD_VALUES));
        };
    }

    /** Returns a text with a sign or a word of the grammars put in at a random place. */
    public String withFragment(String text) {
        return replace(text, random.nextInt(4), pick(FRAGMENTS));
    }

    /** Returns a text after one to three edits of any kind. New words and values come from another valid text. */
    public String inText(String text, String other) {
        String damaged = text;
        for (int edits = random.nextBoolean() ? 1 : 1 + random.nextInt(3); edits > 0; edits--) {
            damaged = edit(damaged, other);
        }
        return damaged;
    }

    private String edit(String text, String other) {
        return switch (random.nextInt(12)) {
            case 0 -> inJson(text);
            case 1 -> withFragment(text);
            case 2, 3, 4 -> replaceMatch(text, NUMBER, pick(ODD_NUMBERS));
            case 5, 6, 7 -> replaceMatch(text, WORD, anyMatch(other, WORD));
            case 8 -> replaceMatch(text, JSON_VALUE, anyMatch(other, JSON_VALUE));
            case 9 -> replace(text, 0, pick(FRAGMENTS).repeat(pick(REPEATS)));
            default -> withRepeatedPart(text);
        };
    }

    // This is what makes long lists and deep nesting.
    private String withRepeatedPart(String text) {
        int from = random.nextInt(text.length() + 1);
        int to = Math.min(text.length(), from + 1 + random.nextInt(16));
        return text.substring(0, from) + text.substring(from, to).repeat(pick(REPEATS)) + text.substring(to);
    }

    private String replace(String text, int length, String by) {
        int at = random.nextInt(Math.max(1, text.length()));
        return text.substring(0, at) + by + text.substring(Math.min(text.length(), at + length));
    }

    private String replaceMatch(String text, Pattern pattern, String by) {
        List<MatchResult> matches = pattern.matcher(text).results().toList();
        if (matches.isEmpty()) {
            return text + by;
        }
        MatchResult match = pick(matches);
        return text.substring(0, match.start()) + by + text.substring(match.end());
    }

    private String anyMatch(String text, Pattern pattern) {
        List<MatchResult> matches = pattern.matcher(text).results().toList();
        return matches.isEmpty() ? "" : pick(matches).group();
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
