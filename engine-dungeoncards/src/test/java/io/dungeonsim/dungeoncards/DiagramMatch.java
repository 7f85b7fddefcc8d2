package io.dungeonsim.dungeoncards;

import io.dungeonsim.game.Match;
import io.dungeonsim.game.Preview;
import io.dungeonsim.strategy.Strategies;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A match that starts from a diagram. A dot is one gold, as is each later card that the test does not name. */
record DiagramMatch(Match<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> match) {
    private static final String FILLER = "gold 1";

    static DiagramMatch of(String text, String... later) {
        return of(DungeonCardsRules.defaults(), text, later);
    }

    static DiagramMatch of(DungeonCardsRules rules, String text, String... later) {
        List<String> cards = new ArrayList<>();
        Arrays.stream(text.strip().split("[|\n]"))
                .map(String::strip)
                .filter(cell -> !cell.equals("HERO"))
                .forEach(cell -> cards.add(cell.equals(".") ? FILLER : cell));
        if (cards.size() != 8) {
            throw new IllegalArgumentException("a diagram has eight cards, not " + cards);
        }
        cards.addAll(List.of(later));
        cards.addAll(Collections.nCopies(60, FILLER));
        return new DiagramMatch(
                DungeonCards.game(rules.withScriptedSpawns(cards)).start(1));
    }

    static DiagramMatch allGold(DungeonCardsRules rules) {
        return of(rules, ". | . | . \n . | HERO | . \n . | . | .");
    }

    /** Plays moves split by semicolons, and returns the events of the last. */
    List<DungeonCardsEvent> play(String moves) {
        List<DungeonCardsEvent> events = List.of();
        for (String move : moves.split(";")) {
            events = match.playText(move);
        }
        return events;
    }

    DungeonCardsView view() {
        return match.view();
    }

    String at(Cell cell) {
        return String.valueOf(view().cards().get(cell));
    }

    Preview preview(String move) {
        return match.preview(match.parse(move));
    }

    String choiceOf(String strategy) {
        return Strategies.of(DungeonCards.type())
                .parse(strategy)
                .newBot(match.game())
                .choose(match)
                .toString();
    }
}
