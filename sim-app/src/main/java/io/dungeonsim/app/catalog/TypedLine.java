package io.dungeonsim.app.catalog;

import io.dungeonsim.game.GameType;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;

/**
 * The command line that asked for an answer, so that a report can print it again.
 *
 * @param program how the user called this program
 * @param arguments the words that followed, from the command's name on
 * @param catalog the games and strategies that those words could name
 */
public record TypedLine(String program, List<String> arguments, Catalog catalog) {
    /** Returns this line with a version on each strategy that an arm, an axis, an entrant, a seat or the judge names. */
    public TypedLine withVersions(GameType<?, ?, ?> game) {
        return new TypedLine(program, new BareStrategyNames(catalog.versions(game)).addVersions(arguments), catalog);
    }

    /** Returns this line with the judge that was chosen for the user, unless it names one. */
    public TypedLine withJudge(StrategySpec<?, ?> judge) {
        boolean named = arguments.stream().anyMatch(word -> word.equals("--judge") || word.startsWith("--judge="));
        // --judge cannot say who sits where. Such a judge is the command's own line-up.
        if (named || !judge.seated().isEmpty()) {
            return this;
        }
        List<String> words = new ArrayList<>(arguments);
        words.addAll(List.of("--judge", catalog.singleArgument(judge.unseated())));
        return new TypedLine(program, words, catalog);
    }
}
