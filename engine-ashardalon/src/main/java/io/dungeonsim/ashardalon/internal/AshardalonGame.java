package io.dungeonsim.ashardalon.internal;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.compiler.RulesCompiler;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.view.CardLookup;
import io.dungeonsim.ashardalon.internal.view.EventText;
import io.dungeonsim.ashardalon.internal.view.MoveHints;
import io.dungeonsim.ashardalon.internal.view.TextBoard;
import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.Encoding;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.HealthTotals;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Part;
import io.dungeonsim.game.Preview;
import io.dungeonsim.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The game under one set of rules. */
public final class AshardalonGame implements Game<AshardalonMove, AshardalonView, AshardalonEvent> {
    private static final List<Metric> METRICS =
            Arrays.stream(GameMetric.values()).map(GameMetric::metric).collect(toUnmodifiableList());

    private final Ashardalon type;
    private final Rules rules;
    private final CompiledRules compiled;
    private final List<String> warnings;
    private final EventText eventText;
    private final RemovableCards parts;
    private final CardLookup cards;

    public AshardalonGame(Ashardalon type, Rules rules) {
        this.type = type;
        this.rules = rules;
        RulesCompiler.Result result = RulesCompiler.compile(rules);
        compiled = result.compiled();
        warnings = result.warnings();
        eventText = new EventText(compiled);
        parts = new RemovableCards(compiled);
        cards = new CardLookup(rules, compiled);
    }

    public CompiledRules compiled() {
        return compiled;
    }

    @Override
    public Ashardalon type() {
        return type;
    }

    @Override
    public Rules rules() {
        return rules;
    }

    @Override
    public AshardalonState newState() {
        return new AshardalonState(compiled);
    }

    @Override
    public List<Metric> metrics() {
        return METRICS;
    }

    @Override
    public String depthMetric() {
        return GameMetric.TURNS.metric().name();
    }

    @Override
    public String scoreMetric() {
        return GameMetric.KILLS.metric().name();
    }

    @Override
    public String board(AshardalonView view) {
        return TextBoard.draw(view);
    }

    @Override
    public String describe(AshardalonEvent event) {
        return eventText.describe(event);
    }

    @Override
    public boolean isLogged(AshardalonEvent event) {
        return !(event instanceof AshardalonEvent.Detail);
    }

    @Override
    public Optional<Encoding<AshardalonMove, AshardalonView>> encoding() {
        return Optional.of(new AshardalonEncoding(allCards()));
    }

    @Override
    public Rules knownRules() {
        return rules().with("script.dice", List.of()).with("script.cards", List.of());
    }

    @Override
    public List<CardInfo> allCards() {
        return cards.all();
    }

    @Override
    public Optional<CardInfo> findCard(String id) {
        return cards.find(id);
    }

    @Override
    public Preview preview(AshardalonView view, AshardalonMove move) {
        return new MoveHints(compiled, cards, view).preview(move);
    }

    @Override
    public String respell(String move) {
        return move.replace("haskan", "heskan").replace('_', '-').replaceAll(" ?, ?", ",");
    }

    @Override
    public Optional<String> whyIllegal(AshardalonView view, String move) {
        return new MoveHints(compiled, cards, view).whyIllegal(move);
    }

    @Override
    public List<Part> parts() {
        return parts.all();
    }

    @Override
    public void partsUsed(AshardalonEvent event, Consumer<String> ids) {
        parts.used(event, ids);
    }

    @Override
    public void partsDrawn(AshardalonEvent event, Consumer<String> ids) {
        parts.drawn(event, ids);
    }

    @Override
    public Optional<String> partChosen(AshardalonMove move, Supplier<AshardalonView> view) {
        return move instanceof AshardalonMove.Use use ? Optional.of(parts.id(use.card())) : Optional.empty();
    }

    @Override
    public Consumer<AshardalonEvent> newHealthListener(HealthTotals totals) {
        return new CardHealth(parts::id, totals);
    }

    @Override
    public Optional<String> describePart(String id) {
        return parts.describe(id);
    }

    @Override
    public Optional<String> describeCause(String cause) {
        return EventText.describeCause(cause);
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public List<String> notes() {
        Card adventure = compiled.adventure.card();
        String source = rules.text(adventure.key() + ".source");
        String open = rules.text(adventure.key() + ".unconfirmed");
        if (source.equals("own")) {
            return List.of();
        }
        return List.of(adventure.name()
                + (source.equals("reported") ? " is pieced together from accounts of play" : " is reconstructed")
                + ", not the printed adventure."
                + (open.isEmpty() ? "" : " Unconfirmed: " + open + "."));
    }
}
