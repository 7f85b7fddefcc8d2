package io.dungeonsim.scoundrel;

import io.dungeonsim.game.Match;
import java.util.List;

/** Starts matches on stacked decks. */
final class StackedDeck {
    static final ScoundrelRules DEFAULTS = ScoundrelRules.defaults();
    static final ScoundrelRules OFFICIAL = ScoundrelRules.official();

    private StackedDeck() {}

    static Match<ScoundrelMove, ScoundrelView, ScoundrelEvent> play(
            ScoundrelRules rules, String deck, String... moves) {
        var match = Scoundrel.game(rules.withStackedDeck(cards(deck))).start(1);
        for (String move : moves) {
            match.playText(move);
        }
        return match;
    }

    static List<Card> cards(String text) {
        return Card.parseAll(text);
    }

    static List<String> legal(Match<?, ?, ?> match) {
        return match.legalMoves().stream().map(String::valueOf).toList();
    }
}
