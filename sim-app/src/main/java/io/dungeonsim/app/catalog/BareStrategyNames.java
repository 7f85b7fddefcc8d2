package io.dungeonsim.app.catalog;

import io.dungeonsim.app.exec.OutsideBot;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes {@code greedy@2} for {@code greedy} in typed options, since a bare name means another version later on. */
record BareStrategyNames(Versions versions) {
    private static final String KEY = "\\s*(?i:strategy|seat\\.[0-9]+)\\s*=";

    // In each option's value, the first group is one strategy or a list of them.
    private static final Map<String, Pattern> STRATEGIES = Map.of(
            "--vs", Pattern.compile("(?<!\\S)" + KEY + "(\\S+)"),
            "--vary", Pattern.compile("^" + KEY + "(.+)"),
            "--seat", Pattern.compile("^[^=]*=(.+)"),
            "--entrant", Pattern.compile("(.+)"),
            "--judge", Pattern.compile("(.+)"));

    // This leaves out an option's value, as in rollout=greedy, where a bare name always means the oldest version.
    private static final Pattern BARE_NAME = Pattern.compile("(?<![^,;|])\\s*([\\w-]+)(?=\\s*(?:$|[:,;|]))");

    List<String> addVersions(List<String> arguments) {
        List<String> words = new ArrayList<>();
        String previous = "";
        for (String word : arguments) {
            int equals = word.indexOf('=');
            if (word.startsWith("--") && equals > 0) {
                words.add(
                        word.substring(0, equals + 1) + inValue(word.substring(0, equals), word.substring(equals + 1)));
            } else {
                words.add(inValue(previous, word));
            }
            previous = word;
        }
        return words;
    }

    private String inValue(String option, String value) {
        Pattern strategies = STRATEGIES.get(option);
        if (strategies == null) {
            return value;
        }
        // An outside bot's command takes the rest of the text.
        int command = value.indexOf(OutsideBot.PREFIX);
        int end = command < 0 ? value.length() : command;
        String changed = strategies
                .matcher(value.substring(0, end))
                .replaceAll(found -> Matcher.quoteReplacement(
                        value.substring(found.start(), found.start(1)) + inList(found.group(1))));
        return changed + value.substring(end);
    }

    private String inList(String strategies) {
        return BARE_NAME.matcher(strategies).replaceAll(name -> {
            Integer version = versions.strategies().get(Spelling.fold(name.group(1)));
            return version == null ? "$0" : "$0@" + version;
        });
    }
}
