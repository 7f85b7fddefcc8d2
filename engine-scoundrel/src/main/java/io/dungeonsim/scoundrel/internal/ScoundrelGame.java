package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.HealthTotals;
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
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;
import io.dungeonsim.solver.Solvable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Scoundrel under one set of rules. */
public final class ScoundrelGame implements Solvable<ScoundrelMove, ScoundrelView, ScoundrelEvent> {
    private static final List<Metric> METRICS = List.of(
            new Metric("score", "HP left after a win; HP minus the monsters not faced after a loss"),
            new Metric("hp", "HP at the end"),
            new Metric("cards", "cards played"),
            new Metric("rooms", "rooms dealt, fled ones too"),
            new Metric("flees", "rooms fled"));
    private static final Map<String, String> CAUSES = Map.of(
            "no-weapon",
            "fought a monster before taking any weapon",
            "weapon-worn",
            "fought a monster above the weapon's limit",
            "weapon-unused",
            "fought bare-handed by choice",
            "weapon-too-weak",
            "used the weapon, but took too much damage");

    private final GameType<ScoundrelMove, ScoundrelView, ScoundrelEvent> type;
    private final ScoundrelRules rules;
    private final CompiledRules compiledRules;
    private final MoveExplainer explainer;

    public ScoundrelGame(GameType<ScoundrelMove, ScoundrelView, ScoundrelEvent> type, ScoundrelRules rules) {
        this.type = type;
        this.rules = rules;
        compiledRules = new CompiledRules(rules);
        explainer = new MoveExplainer(compiledRules);
    }

    /** Returns the compiled rules of a game of Scoundrel. */
    public static CompiledRules compiledRules(Game<ScoundrelMove, ScoundrelView, ?> game) {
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
        return new ScoundrelState(compiledRules);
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
        return BoardText.draw(view);
    }

    @Override
    public String describe(ScoundrelEvent event) {
        return EventText.describe(event);
    }

    @Override
    public Preview preview(ScoundrelView view, ScoundrelMove move) {
        return explainer.preview(view, move);
    }

    @Override
    public String respell(String move) {
        return MoveExplainer.respell(move);
    }

    @Override
    public Optional<String> whyIllegal(ScoundrelView view, String move) {
        return explainer.whyIllegal(view, move);
    }

    @Override
    public boolean hidesAnything() {
        // A single card left in the deck is known, but a shuffled flee can still hide others under it.
        boolean shuffledFlees = compiledRules.fleeShuffled && compiledRules.fleeAllowed != FleeAllowed.NEVER;
        return compiledRules.deckSize() > compiledRules.roomSize + (shuffledFlees ? 0 : 1)
                && Set.copyOf(rules.cards()).size() > 1;
    }

    @Override
    public RoomSearch newSearch() {
        return new RoomSearch(compiledRules);
    }

    @Override
    public Rules rulesOfDeal(String line) {
        return rules.withStackedDeck(Card.parseAll(line)).toRules();
    }

    @Override
    public List<Part> parts() {
        return CardParts.of(rules.cards());
    }

    @Override
    public void partsUsed(ScoundrelEvent event, Consumer<String> ids) {
        CardParts.used(event).map(Card::toString).ifPresent(ids);
    }

    @Override
    public void partsDrawn(ScoundrelEvent event, Consumer<String> ids) {
        if (event instanceof ScoundrelEvent.RoomDealt room) {
            room.dealt().forEach(card -> ids.accept(card.toString()));
        }
    }

    @Override
    public Optional<String> partChosen(ScoundrelMove move, Supplier<ScoundrelView> view) {
        // The text of a move that plays a card ends in that card.
        String text = move.toString();
        return CardText.find(text.substring(text.lastIndexOf(' ') + 1)).map(Card::toString);
    }

    @Override
    public Consumer<ScoundrelEvent> newHealthListener(HealthTotals totals) {
        return new CardHealth(totals);
    }

    @Override
    public Optional<String> describePart(String id) {
        return CardText.find(id).map(CardParts::describe);
    }

    @Override
    public Optional<String> describeCause(String cause) {
        return Optional.ofNullable(CAUSES.get(cause));
    }

    @Override
    public List<String> warnings() {
        return RuleWarnings.of(rules);
    }
}
