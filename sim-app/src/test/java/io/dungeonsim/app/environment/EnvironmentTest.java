package io.dungeonsim.app.environment;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Encoding;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.State;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.strategy.Strategies;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnvironmentTest {
    private static final Path RULES = Path.of(Files.exists(Path.of("examples")) ? "." : "..", "examples/rules");

    private static <M, V> Task<M, V> task(GameType<M, V, ?> type, Rules rules) {
        Game<M, V, ?> game = type.compile(rules);
        return new Task<>(game, new Spaces<>(game), 0, Strategies.of(type).parse("random"), Task.PAYOFF);
    }

    private static <M, V> Task<M, V> task(GameType<M, V, ?> type) {
        return task(type, type.schema().defaults());
    }

    private static Object first(Frame frame, String column) {
        return frame.columns().get(column).get(0);
    }

    @ParameterizedTest
    @CsvSource({
        "scoundrel, scoundrel-town.yaml, move option",
        "dungeoncards, dungeoncards-shop.yaml, move accept",
        "ashardalon, ashardalon-relics.yaml, square "
    })
    void everyLegalMoveOfWrittenCardsHasItsOwnActionAndPlaysAsInAMatch(String id, String file, String expected) {
        try (Catalog catalog = Catalog.open(List.of())) {
            GameType<?, ?, ?> type = catalog.game(id);
            Task<?, ?> task = task(type, type.schema().defaults().withFile(RULES.resolve(file)));

            assertThat(task.spaces().observationNames()).doesNotHaveDuplicates();
            assertThat(task.spaces().actionNames()).doesNotHaveDuplicates();
            assertThat(Set.copyOf(playBesideMatches(task))).anyMatch(action -> action.startsWith(expected));
        }
    }

    /** Returns the names of the actions played. */
    private static <M, V> List<String> playBesideMatches(Task<M, V> task) {
        Environment<M, V> environment = new Environment<>(task, 1);
        List<String> names = task.spaces().actionNames();
        List<String> played = new ArrayList<>();
        Rng random = new Rng(1);
        Match<M, V, ?> match = task.game().start(1);
        environment.reset(new long[] {1});
        while (played.size() < 500) {
            Map<String, Integer> offered = environment.moves(0);
            List<String> legal =
                    match.legalMoves().stream().map(String::valueOf).toList();
            assertThat(List.copyOf(offered.keySet())).isEqualTo(legal);
            assertThat(offered.values()).doesNotHaveDuplicates();
            String move = random.pick(legal);
            played.add(names.get(offered.get(move)));
            match.playText(move);
            Frame frame = environment.step(new int[] {offered.get(move)});
            if (match.isOver()) {
                assertThat(first(frame, "outcomes")).isEqualTo(match.outcome());
                assertThat(environment.match(0).save()).isEqualTo(match.save());
                environment.step(new int[] {0});
                match = task.game().start(match.seed() + 1);
            }
        }
        return played;
    }

    @ParameterizedTest
    @ValueSource(strings = {"room.size=3", "room.size=4", "room.size=6"})
    void scoundrelsStateIsEncodedAsItsViewIsSoNothingHiddenShows(String setting) {
        Rules rules = Scoundrel.type().schema().defaults().withSettings(List.of(setting, "player.hp=70"));
        compareEncodings(Scoundrel.type().compile(rules));
    }

    private static <M, V> void compareEncodings(Game<M, V, ?> game) {
        Encoding<M, V> encoding = game.encoding().orElseThrow();
        State<M, V, ?> state = game.newState();
        Rng random = new Rng(1);
        state.reset(1, null);
        for (int step = 0; step < 1000; step++) {
            MoveList legal = new MoveList();
            if (!state.isOver()) {
                legal.fill(state);
            }
            float[] direct = new float[encoding.observationNames().size()];
            float[] viewed = direct.clone();
            MoveList actions = new MoveList();
            encoding.observe(state.view(), viewed);

            assertThat(encoding.encodeState(state, legal, direct, actions)).isTrue();
            assertThat(direct).isEqualTo(viewed);
            for (int i = 0; i < legal.size(); i++) {
                assertThat(actions.get(i)).isEqualTo(encoding.action(state.view(), state.move(legal.get(i))));
            }
            if (state.isOver()) {
                state.reset(step, null);
            } else {
                state.apply(legal.get(random.below(legal.size())), null);
            }
        }
    }

    @Test
    void aPlugInsRareMovesAreReachedByTurningPagesAndItsRareWordsStillShow() {
        Task<String, ManyMoves.View> task = task(new ManyMoves());
        Environment<String, ManyMoves.View> environment = new Environment<>(task, 1);
        List<?> rare = (List<?>) first(environment.reset(new long[] {7}), "observations");
        int turns = 0;
        while (!environment.moves(0).containsKey("1599")) {
            assertThat(first(environment.step(new int[] {task.spaces().nextPageAction()}), "illegal"))
                    .isEqualTo(false);
            turns++;
        }
        Frame end = environment.step(new int[] {environment.moves(0).get("1599")});

        assertThat(turns).isEqualTo(5);
        assertThat(first(end, "rewards")).isEqualTo(1f);
        assertThat(first(end, "terminated")).isEqualTo(true);
        assertThat(task.spaces().observationNames()).startsWith("view.colour=blue", "view.colour=red", "view.picked");
        assertThat(rare.subList(0, 3)).isEqualTo(List.of(0f, 0f, -1f));
        assertThat(rare.subList(3, 35)).filteredOn(Float.valueOf(1)::equals).hasSize(1);
    }

    @Test
    void illegalActionsChangeNothingAndEndInATruncation() {
        var environment = new Environment<>(task(Scoundrel.type()), 1);
        Object opening = first(environment.reset(new long[] {1}), "observations");
        int fightWithNoWeapon = 1;
        Frame frame = null;
        for (int step = 0; step < Episode.MOST_IDLE_STEPS; step++) {
            frame = environment.step(new int[] {fightWithNoWeapon});
        }

        assertThat(first(frame, "observations")).isEqualTo(opening);
        assertThat(first(frame, "illegal")).isEqualTo(true);
        assertThat(first(frame, "truncated")).isEqualTo(true);
        assertThat(first(frame, "outcomes")).isEqualTo(Outcome.UNFINISHED);
    }
}
