package io.dungeonsim.app.render.html;

import io.dungeonsim.app.catalog.Shell;
import io.dungeonsim.app.catalog.TypedLine;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** The command that reproduces a page: what the user typed, less the options that do not change the result. */
final class TypedCommand {
    private static final Set<String> LEFT_OUT = Set.of(
            "--html", "--format", "--games-csv", "--save", "--threads", "--checkpoint", "--crash-dir", "--strategy");

    private TypedCommand() {}

    /** Returns the command of a game whose moves were given. */
    static String of(TypedLine command) {
        return Shell.command(words(command));
    }

    /** Names the strategy with its version, since a later release may play differently under the same name. */
    static String of(TypedLine command, StrategySpec<?, ?> strategy) {
        List<String> words = words(command);
        words.addAll(List.of("--strategy", command.catalog().argument(strategy)));
        return Shell.command(words);
    }

    private static List<String> words(TypedLine command) {
        List<String> words = new ArrayList<>(List.of(command.program()));
        for (Iterator<String> typed = command.arguments().iterator(); typed.hasNext(); ) {
            String word = typed.next();
            if (LEFT_OUT.contains(word) && typed.hasNext()) {
                typed.next();
            } else if (LEFT_OUT.stream().noneMatch(option -> word.startsWith(option + "="))) {
                words.add(word);
            }
        }
        return words;
    }
}
