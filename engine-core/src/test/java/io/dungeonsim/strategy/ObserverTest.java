package io.dungeonsim.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.toy.Wager;
import io.dungeonsim.toy.Wager.Event;
import io.dungeonsim.toy.Wager.View;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ObserverTest {
    private final Game<String, View, Event> game = Wager.game();
    private final Strategies<String, View> strategies = Strategies.of(game.type());
    private final List<Diary> diaries = new CopyOnWriteArrayList<>();

    private static final class Diary implements Strategy<String, View>, GameObserver<View, Event>, AutoCloseable {
        final List<Object> entries = new ArrayList<>();
        final Semaphore closed = new Semaphore(0);
        final Consumer<Diary> beforeMove;

        Diary(Consumer<Diary> beforeMove) {
            this.beforeMove = beforeMove;
        }

        @Override
        public void startGame(List<Integer> seats, Rng random) {
            entries.clear();
            entries.add(seats);
        }

        @Override
        public void hear(Event event) {
            entries.add(event);
        }

        @Override
        public void endGame(Ending<View> ending) {
            entries.add(ending);
        }

        @Override
        public String choose(Decision<String, View> decision, Rng random) {
            beforeMove.accept(this);
            return random.pick(decision.moves());
        }

        @Override
        public void close() {
            closed.release();
        }
    }

    private StrategySpec<String, View> diarist(Consumer<Diary> beforeMove) {
        return StrategySpec.of(StrategyType.<String, View>builder("diarist", (compiled, spec) -> {
                    Diary diary = new Diary(beforeMove);
                    diaries.add(diary);
                    return diary;
                })
                .build());
    }

    @Test
    void eachSeatHearsItsOwnEventsAndEndingInAMatchAndInABatch() {
        var spec = diarist(diary -> {}).with("mistakes", "30%");
        var match = game.start(7);
        List<Object> expected = new ArrayList<>(List.of(List.of(1)));
        expected.addAll(match.openingEvents(1));
        match.onEvent(1, expected::add);
        try (var bot = spec.newBot(game)) {
            bot.finish(match);
        }
        expected.add(new Ending<>(
                match.outcome(1),
                match.outcome(1) == Outcome.WON ? "" : match.isDraw() ? "draw" : "beaten",
                match.payoff(1),
                match.view(1)));
        Simulation.of(game, spec).seeds(5, 3).threads(1).run();

        assertThat(diaries).hasSize(4).allMatch(diary -> diary.closed.availablePermits() == 1);
        assertThat(diaries.get(1).entries).isEqualTo(expected).isEqualTo(diaries.get(3).entries);
        assertThat(expected).noneMatch(entry -> entry instanceof Event event && event.audience() == 0);
    }

    @Test
    void anUndoneMoveIsForgotten() {
        var match = game.start(7);
        var bot = diarist(diary -> {}).newBot(game);
        match.play("roll red");
        bot.choose(match);
        match.undo();
        List<Event> kept = match.play("keep blue");
        bot.choose(match);

        assertThat(diaries.get(0).entries).hasSize(4).endsWith(kept.get(0), kept.get(1));
    }

    @Test
    void aStrategyThatCrashesOrHangsIsClosedOnce() {
        var crashing = diarist(diary -> {
            throw new IllegalStateException();
        });
        var hanging = diarist(diary -> {
            diary.closed.acquireUninterruptibly();
            diary.closed.release();
        });
        var random = strategies.parse("random");
        Simulation.of(game, random.withSeat(0, crashing)).seeds(1, 2).threads(1).run();
        Simulation.of(game, random.withSeat(0, hanging))
                .seeds(1, 1)
                .timeout(Duration.ofMillis(200))
                .run();

        assertThat(diaries).hasSize(3);
        assertThat(diaries.subList(0, 2)).allMatch(diary -> diary.closed.availablePermits() == 1);
        diaries.get(2).closed.acquireUninterruptibly();
    }

    @Test
    void aLineUpPrintsAsTheTextThatSelectsIt() {
        var lineup = strategies
                .parse("random")
                .withSeat(1, strategies.parse("mcts:iterations=5,depth=3"))
                .askingAbout(1);

        assertThat(strategies.parse(lineup.toString()))
                .hasToString("random@1; seat 1=mcts@2:depth=3,iterations=5; for seat 1");
        assertThatThrownBy(() -> lineup.withSeat(2, lineup).newBot(game)).hasMessageContaining("no seat 2");
    }

    @Test
    void mctsPlaysForItsOwnSeatAndVersionOneRefusesToTry() {
        for (int seat = 0; seat < 2; seat++) {
            var lineup = strategies.parse("random; seat " + seat + "=mcts:iterations=60; for seat " + seat);
            var games = Simulation.of(game, lineup).seeds(1, 300).run();
            assertThat(games.count(Outcome.WON)).isGreaterThan(games.causes().get("beaten") + 40);
        }
        assertThatThrownBy(() -> strategies.parse("mcts@1").newBot(game)).hasMessageContaining("use mcts@2");
    }
}
