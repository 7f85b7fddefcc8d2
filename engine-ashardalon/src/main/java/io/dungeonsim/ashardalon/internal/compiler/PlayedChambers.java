package io.dungeonsim.ashardalon.internal.compiler;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.cards.Adventure;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.input.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notes the effects that play chamber cards, to warn of an adventure that waits for one that never comes. */
final class PlayedChambers {
    private final List<Play> plays = new ArrayList<>();

    /** A card's effect that plays a named chamber card, or else the top one. */
    private record Play(Card by, @Nullable Card named) {}

    void add(Card by, @Nullable Card named) {
        plays.add(new Play(by, named));
    }

    /** Returns a warning if the adventure can never be won for want of a chamber card. */
    Optional<String> warning(Adventure adventure, Node entry) {
        List<Card> named = new ArrayList<>();
        for (Play play : plays) {
            if (play.by.kind() != CardKind.ADVENTURE
                    || play.by.index() == adventure.card().index()) {
                if (play.named == null) {
                    return Optional.empty();
                }
                named.add(play.named);
            }
        }
        boolean hasChamberGoal = entry.get("goals").items().stream()
                .anyMatch(goal -> goal.isValue() && goal.word().equals("chamber"));
        if (hasChamberGoal && named.isEmpty()) {
            return warn(entry.get("goals"), "this goal can never be met, since no effect plays a chamber card");
        }
        if (adventure.campaign()
                && !named.contains(adventure.finalChamber())
                && !named.containsAll(adventure.chambers())) {
            return warn(
                    entry.get("campaign").get("enabled"),
                    "this campaign can never be won, since no effect plays its last chamber card");
        }
        return Optional.empty();
    }

    private static Optional<String> warn(Node where, String problem) {
        String advice = "; add a trigger such as {on: chamber-revealed, do: {chamber: top}}";
        return Optional.ofNullable(where.error(problem + advice).getMessage());
    }
}
