package io.dungeonsim.scoundrel.internal;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.Encoding;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.HealthTotals;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Part;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeOrder;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.Zone;
import io.dungeonsim.solver.Solvable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Scoundrel under one set of rules: all that is the same whether or not the rules change cards. */
public abstract class ScoundrelGame implements Solvable<ScoundrelMove, ScoundrelView, ScoundrelEvent> {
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
            "used the weapon, but took too much damage",
            "effect",
            "lost to a written effect");

    private final GameType<ScoundrelMove, ScoundrelView, ScoundrelEvent> type;
    private final ScoundrelRules rules;
    private final List<Card> deck;

    ScoundrelGame(GameType<ScoundrelMove, ScoundrelView, ScoundrelEvent> type, ScoundrelRules rules) {
        this.type = type;
        this.rules = rules;
        deck = rules.deck();
    }

    /** Returns a card as it is dealt. */
    abstract CardFace face(Card card);

    /** Returns the name for people of a card or house rule, given its id. */
    String nameOf(String id) {
        return CardText.find(id).map(card -> CardText.label(face(card))).orElse(id);
    }

    final List<Card> deck() {
        return deck;
    }

    @Override
    public boolean hidesAnything() {
        // A single card left in the deck is known, but a shuffled flee can still hide others under it.
        boolean shuffledFlees = rules.fleeOrder() == FleeOrder.SHUFFLED && rules.fleeAllowed() != FleeAllowed.NEVER;
        return deck.size() > rules.roomSize() + (shuffledFlees ? 0 : 1)
                && Set.copyOf(deck).size() > 1;
    }

    @Override
    public Optional<Encoding<ScoundrelMove, ScoundrelView>> encoding() {
        return Optional.of(new ScoundrelEncoding(this, rules.roomSize(), this instanceof ScriptedGame));
    }

    @Override
    public List<CardInfo> allCards() {
        return deck.stream().distinct().map(card -> CardParts.info(face(card))).collect(toUnmodifiableList());
    }

    @Override
    public Optional<String> describePart(String id) {
        return CardText.find(id).map(card -> CardParts.describe(face(card)));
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
        return new EventText(this::nameOf).describe(event);
    }

    @Override
    public String respell(String move) {
        return CardText.respell(move);
    }

    @Override
    public Optional<String> whyIllegal(ScoundrelView view, String move) {
        return IllegalMoves.why(rules, view, move);
    }

    @Override
    public Rules knownRules() {
        if (rules().flag("deck.shuffle")) {
            return rules();
        }
        List<String> sorted = deck.stream().map(Card::toString).sorted().collect(toUnmodifiableList());
        return rules().with("deck.add", List.of())
                .with("deck.remove", List.of())
                .with("deck.cards", sorted)
                .with("deck.shuffle", true);
    }

    @Override
    public Rules rulesOfDeal(String line) {
        return rules.withStackedDeck(Card.parseAll(line)).toRules();
    }

    @Override
    public List<Part> parts() {
        return CardParts.of(rules, this::face);
    }

    @Override
    public void partsUsed(ScoundrelEvent event, Consumer<String> ids) {
        CardParts.used(event).ifPresent(ids);
    }

    @Override
    public void partsDrawn(ScoundrelEvent event, Consumer<String> ids) {
        if (event instanceof ScoundrelEvent.RoomDealt room) {
            room.dealt().forEach(card -> ids.accept(card.toString()));
        } else if (event instanceof ScoundrelEvent.CardMoved moved && moved.to() == Zone.ROOM) {
            ids.accept(moved.card().toString());
        }
    }

    @Override
    public Optional<String> partChosen(ScoundrelMove move, Supplier<ScoundrelView> view) {
        if (move instanceof ScoundrelMove.Answer) {
            return Optional.empty();
        }
        // The text of a move that plays a card ends in that card.
        String text = move.toString();
        return CardText.find(text.substring(text.lastIndexOf(' ') + 1)).map(Card::toString);
    }

    @Override
    public Consumer<ScoundrelEvent> newHealthListener(HealthTotals totals) {
        return new CardHealth(totals, this::face);
    }

    @Override
    public Optional<String> describeCause(String cause) {
        return Optional.ofNullable(CAUSES.get(cause));
    }

    @Override
    public List<String> warnings() {
        return RuleWarnings.of(rules, true);
    }
}
