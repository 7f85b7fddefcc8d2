package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.Direction;
import io.dungeonsim.dungeoncards.DungeonCardsEvent;
import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsRules;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.Encoding;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.HealthTotals;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Part;
import io.dungeonsim.game.Preview;
import io.dungeonsim.game.State;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Dungeon Cards under one set of rules. */
public final class DungeonCardsGame implements Game<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> {
    private static final String SWAP = "swap ";

    private final GameType<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> type;
    private final Rules rules;
    private final CompiledRules compiled;
    private final EventText text;

    public DungeonCardsGame(
            GameType<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> type, DungeonCardsRules rules) {
        this.type = type;
        this.rules = rules.toRules();
        compiled = new CompiledRules(rules);
        text = new EventText(compiled.scripts);
    }

    public CompiledRules compiled() {
        return compiled;
    }

    @Override
    public GameType<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> type() {
        return type;
    }

    @Override
    public Rules rules() {
        return rules;
    }

    @Override
    public State<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> newState() {
        return new DungeonState(compiled);
    }

    @Override
    public List<Metric> metrics() {
        return DungeonState.METRICS;
    }

    @Override
    public String depthMetric() {
        return DungeonState.FLOOR.name();
    }

    @Override
    public OptionalInt winningDepth() {
        return OptionalInt.of(compiled.goalFloor);
    }

    @Override
    public String scoreMetric() {
        return DungeonState.SCORE.name();
    }

    @Override
    public String board(DungeonCardsView view) {
        return BoardText.draw(view, text);
    }

    @Override
    public String describe(DungeonCardsEvent event) {
        return text.describe(event);
    }

    @Override
    public boolean isLogged(DungeonCardsEvent event) {
        return !(event instanceof DungeonCardsEvent.CurseWaned || event instanceof DungeonCardsEvent.PoisonWaned);
    }

    @Override
    public Preview preview(DungeonCardsView view, DungeonCardsMove move) {
        return MovePreviews.of(compiled, view, move);
    }

    @Override
    public String respell(String move) {
        String folded = Spelling.fold(move);
        return folded.startsWith(SWAP)
                ? SWAP + folded.substring(SWAP.length()).replace(' ', '-').replace("center", "centre")
                : folded;
    }

    @Override
    public Optional<String> whyIllegal(DungeonCardsView view, String move) {
        if (view.question().isPresent()) {
            return view.question().map(question -> "the " + text.name(question.id()) + " waits for an answer");
        }
        if (move.equals("accept") || move.equals("skip") || move.startsWith("option ")) {
            return Optional.of("no card is asking a question");
        }
        if (Arrays.stream(Direction.values()).anyMatch(way -> way.toString().equals(move))) {
            return Optional.of(
                    view.teleporting()
                            ? "the teleport must first swap the hero with a card"
                            : "the hero is at the edge of the grid");
        }
        if (!move.startsWith(SWAP)) {
            return Optional.empty();
        }
        if (!view.teleporting()) {
            return Optional.of("only a teleport allows a swap");
        }
        String cell = move.substring(SWAP.length());
        return Optional.of(
                cell.equals(view.hero().toString())
                        ? "the hero already stands there"
                        : "there is no cell " + Spelling.quote(cell));
    }

    @Override
    public List<Part> parts() {
        return CardParts.of(compiled);
    }

    @Override
    public Optional<Encoding<DungeonCardsMove, DungeonCardsView>> encoding() {
        return Optional.of(new DungeonCardsEncoding(this));
    }

    @Override
    public Rules knownRules() {
        return rules().with(RuleKeys.SCRIPT, List.of());
    }

    @Override
    public List<CardInfo> allCards() {
        return CardParts.infos(compiled);
    }

    @Override
    public void partsUsed(DungeonCardsEvent event, Consumer<String> ids) {
        CardParts.used(event).ifPresent(ids);
    }

    @Override
    public void partsDrawn(DungeonCardsEvent event, Consumer<String> ids) {
        CardParts.drawn(event).ifPresent(ids);
    }

    @Override
    public Optional<String> partChosen(DungeonCardsMove move, Supplier<DungeonCardsView> view) {
        return move instanceof DungeonCardsMove.Swap
                ? Optional.empty()
                : view.get().target(move).map(view.get().cards()::get).flatMap(CardParts::partOf);
    }

    @Override
    public Optional<String> moveKind(DungeonCardsView view, DungeonCardsMove move) {
        return move instanceof DungeonCardsMove.Swap || move instanceof DungeonCardsMove.Answer
                ? Optional.empty()
                : view.target(move)
                        .map(view.cards()::get)
                        .map(card -> card.kind())
                        .map(kind -> kind.isMonster() ? "monster" : kind.toString());
    }

    @Override
    public Consumer<DungeonCardsEvent> newHealthListener(HealthTotals totals) {
        return new CardHealth(totals);
    }

    @Override
    public Optional<String> describePart(String id) {
        return CardParts.describe(compiled, id);
    }

    @Override
    public Optional<String> describeCause(String cause) {
        return describePart(CardParts.id(cause)).map(card -> "killed by " + card);
    }

    @Override
    public List<String> warnings() {
        return RuleWarnings.of(rules, compiled);
    }
}
