package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HiddenInformationTest {
    private static final String AROUND = """
            fireball 9 | %s   | .
            poison 9   | HERO | teleport
            .          | .    | .
            """;

    @ParameterizedTest
    @CsvSource({"mimic 3 as gold 9, gold 9", "chest 1 holding axe 5, chest 1 holding spike-trap 3"})
    void nothingThatThePlayerSeesGivesASecretAway(String one, String other) {
        DiagramMatch first = DiagramMatch.of(DungeonCardsRules.expanded(), AROUND.formatted(one));
        DiagramMatch second = DiagramMatch.of(DungeonCardsRules.expanded(), AROUND.formatted(other));
        assertThat(first.match().openingEvents()).isEqualTo(second.match().openingEvents());

        for (String move : List.of("left", "up", "down", "right", "right", "swap top")) {
            assertThat(seen(first)).isEqualTo(seen(second));
            assertThat(first.play(move)).isEqualTo(second.play(move));
        }
        assertThat(seen(first)).isEqualTo(seen(second));
    }

    @Test
    void aSampleHidesMimicsAsOftenAsTheDealDoes() {
        var game = DungeonCards.game(DungeonCardsRules.defaults().withWeight("mimic", 10));
        var world = game.newState();
        int gold = 0;
        int dealtMimics = 0;
        int sampledMimics = 0;
        for (int seed = 0; seed < 20_000; seed++) {
            world.reset(seed, null);
            if (world.view().cards().get(Cell.TOP).kind() == CardKind.GOLD) {
                gold++;
                dealtMimics += mimicIsAbove(world) ? 1 : 0;
                world.reset(seed, null);
                world.resample(-seed);
                sampledMimics += mimicIsAbove(world) ? 1 : 0;
            }
        }

        assertThat((double) dealtMimics / gold).isCloseTo(1 / 3.0, within(0.02));
        assertThat((double) sampledMimics / gold).isCloseTo(1 / 3.0, within(0.02));
    }

    @Test
    void aDisguiseShowsEveryValueThatGoldDoesAndNoOther() {
        var game = DungeonCards.game(DungeonCardsRules.expanded().withScriptedSpawns(List.of("mimic")));

        assertThat(LongStream.range(0, 200)
                        .mapToObj(seed -> game.start(seed)
                                .view()
                                .cards()
                                .get(Cell.TOP_LEFT)
                                .toString())
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(IntStream.rangeClosed(5, 15)
                        .mapToObj(value -> "gold " + value)
                        .toList());
    }

    @Test
    void aRevealedMimicStaysOneInEverySample() {
        DiagramMatch diagram = DiagramMatch.of(DungeonCardsRules.expanded(), AROUND.formatted("mimic 3"));
        diagram.play("up");
        var world = diagram.match().copyState();
        world.resample(9);

        assertThat(world.view()).isEqualTo(diagram.view());
        assertThat(mimicIsAbove(world)).isFalse();
    }

    @Test
    void withGoldTakenOutAllTreasureIsAMimic() {
        DiagramMatch diagram =
                DiagramMatch.of(DungeonCardsRules.expanded().withWeight("gold", 0), AROUND.formatted("mimic 3"));
        var world = diagram.match().copyState();
        world.resample(9);

        assertThat(diagram.preview("up").effect("mimic-chance")).isEqualTo(100);
        assertThat(mimicIsAbove(world)).isTrue();
    }

    private static List<Object> seen(DiagramMatch diagram) {
        var match = diagram.match();
        List<Object> seen =
                new ArrayList<>(List.of(match.view(), match.legalMoves(), match.checksum(), match.metrics()));
        match.legalMoves().forEach(move -> seen.add(match.preview(move)));
        seen.add(diagram.choiceOf("greedy"));
        seen.add(diagram.choiceOf("expert"));
        MoveList moves = new MoveList();
        moves.fill(match.copyState());
        for (int seed = 0; seed < 40; seed++) {
            var world = match.copyState();
            world.resample(seed);
            world.apply(moves.get(seed % moves.size()), seen::add);
        }
        return seen;
    }

    private static boolean mimicIsAbove(State<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> world) {
        MoveList moves = new MoveList();
        moves.fill(world);
        List<DungeonCardsEvent> events = new ArrayList<>();
        world.apply(moves.get(0), events::add);
        return events.get(0) instanceof DungeonCardsEvent.MimicRevealed;
    }
}
