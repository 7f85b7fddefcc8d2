package io.dungeonsim.app.catalog;

import com.google.common.collect.Sets;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** The command that reproduces a page: what the user typed, less the options that do not change the result. */
public final class ReproducingCommand {
    private static final Set<String> LEFT_OUT = Set.of(
            "--html", "--format", "--games-csv", "--save", "--threads", "--checkpoint", "--crash-dir", "--strategy");

    private ReproducingCommand() {}

    /** Returns a command over several games, whose strategy has no one version to name. */
    public static String withTypedStrategy(TypedLine command) {
        return Shell.command(words(command, Sets.difference(LEFT_OUT, Set.of("--strategy"))));
    }

    /** Names the revision of the rules, since a later release may have a newer one. */
    public static String of(TypedLine command, Rules rules) {
        return Shell.command(withRevision(command, rules, Set.of("--revision")));
    }

    /** Also names the strategy with its version, since a later release may play differently under the same name. */
    public static String of(TypedLine command, Rules rules, StrategySpec<?, ?> strategy) {
        List<String> words = withRevision(command, rules, Set.of("--revision", "--seat"));
        words.addAll(command.catalog().arguments(strategy));
        return Shell.command(words);
    }

    private static List<String> withRevision(TypedLine command, Rules rules, Set<String> rewritten) {
        List<String> words = words(command, Sets.union(LEFT_OUT, rewritten));
        words.addAll(Setup.revisionArguments(rules));
        return words;
    }

    private static List<String> words(TypedLine command, Set<String> leftOut) {
        List<String> words = new ArrayList<>(List.of(command.program()));
        for (Iterator<String> typed = command.arguments().iterator(); typed.hasNext(); ) {
            String word = typed.next();
            if (leftOut.contains(word) && typed.hasNext()) {
                typed.next();
            } else if (leftOut.stream().noneMatch(option -> word.startsWith(option + "="))) {
                words.add(word);
            }
        }
        return words;
    }
}
