package io.dungeonsim.scoundrel;

import io.dungeonsim.game.Match;
import io.dungeonsim.input.Node;
import java.nio.file.Path;
import java.util.List;

/** Builds rules and matches with written cards. */
final class Written {
    static final List<String> EXAMPLES = List.of("house", "town", "monsters", "run");

    private Written() {}

    /** Returns the official rules with some changes. */
    static ScoundrelRules rules(String yaml) {
        return with(ScoundrelRules.official(), yaml);
    }

    static ScoundrelRules with(ScoundrelRules rules, String yaml) {
        return ScoundrelRules.of(rules.toRules().withChanges(Node.parse(yaml, "cards.yaml")));
    }

    /** Returns the official rules with the file {@code examples/rules/scoundrel-NAME.yaml}. */
    static ScoundrelRules example(String name) {
        return ScoundrelRules.official().withFile(Path.of("../examples/rules/scoundrel-" + name + ".yaml"));
    }

    /** Plays moves split by semicolons on a stacked deck. */
    static Match<ScoundrelMove, ScoundrelView, ScoundrelEvent> play(ScoundrelRules rules, String deck, String moves) {
        return StackedDeck.play(rules, deck, moves.isEmpty() ? new String[0] : moves.split("; ", -1));
    }

    static List<String> log(Match<ScoundrelMove, ScoundrelView, ScoundrelEvent> match, String move) {
        return match.playText(move).stream().map(match.game()::describe).toList();
    }
}
