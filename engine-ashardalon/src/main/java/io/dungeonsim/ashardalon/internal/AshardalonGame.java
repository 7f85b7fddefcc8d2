package io.dungeonsim.ashardalon.internal;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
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
import io.dungeonsim.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The game under one set of rules. */
public final class AshardalonGame implements Game<AshardalonMove, AshardalonView, AshardalonEvent> {
    private static final List<Metric> METRICS =
            Arrays.stream(Tally.values()).map(Tally::metric).toList();

    private static final Map<String, String> CAUSES = Map.of(
            "no-surges", "a hero started a turn at 0 HP with no healing surge left",
            "dead-end", "the goal needed more of the dungeon, and no more could be laid",
            "time-ran-out", "the last time token left the Vast Gate",
            "villagers-died", "the last villager died",
            "adventure", "an effect of a card ended the dungeon as lost");

    private final Ashardalon type;
    private final Rules rules;
    private final Box box;
    private final Narrator narrator;
    private final RemovableCards parts;

    public AshardalonGame(Ashardalon type, Rules rules) {
        this.type = type;
        this.rules = rules;
        box = Compiler.compile(rules);
        narrator = new Narrator(box);
        parts = new RemovableCards(box);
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
    public Optional<String> describePart(String id) {
        return parts.describe(id);
    }

    @Override
    public Optional<String> describeCause(String cause) {
        return Optional.ofNullable(CAUSES.get(cause));
    }

    @Override
    public List<String> warnings() {
        return box.warnings;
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
