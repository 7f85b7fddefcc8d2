package io.dungeonsim.ashardalon.internal;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.content.Box;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.content.Compiler;
import io.dungeonsim.ashardalon.internal.state.Tally;
import io.dungeonsim.ashardalon.internal.view.Advice;
import io.dungeonsim.ashardalon.internal.view.Narrator;
import io.dungeonsim.ashardalon.internal.view.TextBoard;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Part;
import io.dungeonsim.game.Preview;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The game under one set of rules. */
public final class AshardalonGame implements Game<AshardalonMove, AshardalonView, AshardalonEvent> {
    private static final List<Metric> METRICS =
            Arrays.stream(Tally.values()).map(Tally::metric).toList();

    private final Ashardalon type;
    private final Rules rules;
    private final Box box;
    private final Narrator narrator;
    private final Map<String, Part> parts = new LinkedHashMap<>();

    public AshardalonGame(Ashardalon type, Rules rules) {
        this.type = type;
        this.rules = rules;
        box = Compiler.compile(rules);
        narrator = new Narrator(box);
        for (Card card : box.cards) {
            if (card.copies > 0 && isRemovable(card)) {
                String kind =
                        card.isPower() ? "power" : card.isEncounter() ? "encounter" : Spelling.fold(card.kind.name());
                parts.put(card.id, new Part(card.key, kind, Map.of(card.key + ".copies", "0")));
            }
        }
    }

    private boolean isRemovable(Card card) {
        if (card.isPower()) {
            return box.seats.stream()
                    .anyMatch(seat -> seat.powers().contains(card)
                            || (seat.randomPowers() && seat.hero().equals(card.owner)));
        }
        return card.kind == CardKind.MONSTER
                || card.kind == CardKind.TREASURE
                || (card.isEncounter() && !card.setAside)
                || (card.kind == CardKind.BOON && box.adventure.campaign());
    }

    public Box box() {
        return box;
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
        return new AshardalonState(box);
    }

    @Override
    public List<Metric> metrics() {
        return METRICS;
    }

    @Override
    public String depthMetric() {
        return Tally.TURNS.metric().name();
    }

    @Override
    public String scoreMetric() {
        return Tally.KILLS.metric().name();
    }

    @Override
    public String board(AshardalonView view) {
        return TextBoard.draw(view);
    }

    @Override
    public String describe(AshardalonEvent event) {
        return narrator.tell(event);
    }

    @Override
    public Preview preview(AshardalonView view, AshardalonMove move) {
        return new Advice(box, view).preview(move);
    }

    @Override
    public String respell(String move) {
        return move.replace("haskan", "heskan").replace('_', '-').replaceAll(" ?, ?", ",");
    }

    @Override
    public Optional<String> whyIllegal(AshardalonView view, String move) {
        return new Advice(box, view).whyIllegal(move);
    }

    @Override
    public List<Part> parts() {
        return List.copyOf(parts.values());
    }

    @Override
    public void partsUsed(AshardalonEvent event, Consumer<String> ids) {
        String card = "";
        if (event instanceof AshardalonEvent.CardUsed used) {
            card = used.card();
        } else if (event instanceof AshardalonEvent.CardTriggered triggered) {
            card = triggered.card();
        } else if (event instanceof AshardalonEvent.CardGained gained) {
            card = gained.card();
        }
        Part part = parts.get(card);
        if (part != null) {
            ids.accept(part.id());
        }
    }

    @Override
    public List<String> notes() {
        Card adventure = box.adventure.card();
        String source = rules.text(adventure.key + ".source");
        String open = rules.text(adventure.key + ".unconfirmed");
        if (source.equals("own")) {
            return List.of();
        }
        return List.of(adventure.name
                + (source.equals("reported") ? " is pieced together from accounts of play" : " is reconstructed")
                + ", not the printed adventure."
                + (open.isEmpty() ? "" : " Unconfirmed: " + open + "."));
    }
}
