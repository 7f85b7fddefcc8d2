package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Part;
import io.dungeonsim.game.Preview;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.solver.RoomSearch;
import io.dungeonsim.solver.Solvable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Scoundrel under one set of rules. */
public final class ScoundrelGame implements Solvable<ScoundrelMove, ScoundrelView, ScoundrelEvent> {
    private static final List<Metric> METRICS = List.of(
            new Metric("score", "HP left after a win; HP minus the monsters not faced after a loss"),
            new Metric("hp", "HP at the end"),
            new Metric("cards", "cards played"),
            new Metric("rooms", "rooms dealt, fled ones too"),
            new Metric("flees", "rooms fled"));

    private final GameType<ScoundrelMove, ScoundrelView, ScoundrelEvent> type;
    private final ScoundrelRules rules;
    private final Rulebook rulebook;
    private final MoveAdvice advice;

    public ScoundrelGame(GameType<ScoundrelMove, ScoundrelView, ScoundrelEvent> type, ScoundrelRules rules) {
        this.type = type;
        this.rules = rules;
        rulebook = new Rulebook(rules);
        advice = new MoveAdvice(rulebook);
    }

    /** Returns the compiled rules of a game of Scoundrel. */
    public static Rulebook rulebook(Game<ScoundrelMove, ScoundrelView, ?> game) {
        return ((ScoundrelState) game.newState()).rules();
    }

    @Override
    public GameType<ScoundrelMove, ScoundrelView, ScoundrelEvent> type() {
        return type;
    }

    @Override
    public Rules rules() {
        return rules.toRules();
    }

    @Override
    public ScoundrelState newState() {
        return new ScoundrelState(rulebook);
    }

    @Override
    public List<Metric> metrics() {
        return METRICS;
    }

    @Override
    public String depthMetric() {
        return "cards";
    }

    @Override
    public String scoreMetric() {
        return "score";
    }

    @Override
    public String board(ScoundrelView view) {
        return Board.draw(view);
    }

    @Override
    public String describe(ScoundrelEvent event) {
        return Events.describe(event);
    }

    @Override
    public Preview preview(ScoundrelView view, ScoundrelMove move) {
        return advice.preview(view, move);
    }

    @Override
    public String respell(String move) {
        return MoveAdvice.respell(move);
    }

    @Override
    public Optional<String> whyIllegal(ScoundrelView view, String move) {
        return advice.whyIllegal(view, move);
    }

    @Override
    public boolean hidesAnything() {
        // A single card left in the deck is known, but a shuffled flee can still hide others under it.
        boolean shuffledFlees = rulebook.fleeShuffled && rulebook.fleeAllowed != FleeAllowed.NEVER;
        return rulebook.deckSize() > rulebook.roomSize + (shuffledFlees ? 0 : 1)
                && Set.copyOf(rules.cards()).size() > 1;
    }

    @Override
    public RoomSearch newSearch() {
        return new RoomSearch(rulebook);
    }

    @Override
    public Rules rulesOfDeal(String line) {
        return rules.withStackedDeck(Card.parseAll(line)).toRules();
    }

    /** Returns each distinct card. Taking one out removes all its copies. */
    @Override
    public List<Part> parts() {
        List<Card> deck = rules.cards();
        List<Part> parts = new ArrayList<>();
        for (Card card : new LinkedHashSet<>(deck)) {
            List<String> others = deck.stream()
                    .filter(other -> !other.equals(card))
                    .map(Card::toString)
                    .toList();
            if (!others.isEmpty()) {
                parts.add(new Part(card.toString(), Board.role(card), Map.of("deck.cards", String.join(",", others))));
            }
        }
        return List.copyOf(parts);
    }

    @Override
    public void partsUsed(ScoundrelEvent event, Consumer<String> ids) {
        Events.cardUsed(event).map(Card::toString).ifPresent(ids);
    }
}
