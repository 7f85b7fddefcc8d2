package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.Direction;
import io.dungeonsim.dungeoncards.DungeonCardsEvent;
import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsRules;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Part;
import io.dungeonsim.game.Preview;
import io.dungeonsim.game.State;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Dungeon Cards under one set of rules. */
public final class CompiledGame implements Game<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> {
    private static final String SWAP = "swap ";

    private final GameType<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> type;
    private final Rules rules;
    private final Setup setup;

    public CompiledGame(GameType<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> type, DungeonCardsRules rules) {
        this.type = type;
        this.rules = rules.toRules();
        setup = new Setup(rules);
    }

    public Setup setup() {
        return setup;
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
        return new DungeonState(setup);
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
    public String scoreMetric() {
        return DungeonState.SCORE.name();
    }

    @Override
    public String board(DungeonCardsView view) {
        return BoardText.draw(view);
    }

    @Override
    public String describe(DungeonCardsEvent event) {
        return EventText.describe(event);
    }

    @Override
    public Preview preview(DungeonCardsView view, DungeonCardsMove move) {
        return Previews.of(setup, view, move);
    }

    @Override
    public String respell(String move) {
        String text = Spelling.fold(move);
        return text.startsWith(SWAP)
                ? SWAP + text.substring(SWAP.length()).replace(' ', '-').replace("center", "centre")
                : text;
    }

    @Override
    public Optional<String> whyIllegal(DungeonCardsView view, String move) {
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
        CardTable table = setup.table;
        // The only card that is dealt cannot be taken out.
        return IntStream.range(0, table.size())
                .filter(row -> table.weight(row) > 0 && table.weight(row) < table.deck.length)
                .mapToObj(row -> new Part(
                        partId(table.id(row)),
                        table.kind(row).isMonster()
                                ? "monster"
                                : table.kind(row).toString(),
                        Map.of(Keys.card(table.id(row), "weight"), "0")))
                .toList();
    }

    @Override
    public void partsUsed(DungeonCardsEvent event, Consumer<String> ids) {
        Optional<String> used = Optional.empty();
        if (event instanceof DungeonCardsEvent.Clashed clash) {
            used = Optional.of(clash.card().id());
        } else if (event instanceof DungeonCardsEvent.MonsterHit hit) {
            used = Optional.of(hit.monster().id());
        } else if (event instanceof DungeonCardsEvent.HeroHurt hurt) {
            used = Optional.of(hurt.source());
        } else if (event instanceof DungeonCardsEvent.ChestOpened chest) {
            used = chest.loot().map(Card::id);
        }
        used.filter(id -> !id.equals(CardTable.EXIT_ID))
                .map(CompiledGame::partId)
                .ifPresent(ids);
    }

    private static String partId(String card) {
        return Keys.CARDS + "." + card;
    }
}
