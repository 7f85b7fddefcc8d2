package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.content.Schema;
import io.dungeonsim.game.CardInfo;
import io.dungeonsim.json.JsonForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds what a front end reads besides the scene: cards, routes, previews, squares and log lines. */
class FrontEndTest {
    private static Scenario fight() {
        return Scenario.on("""
                        #..#
                        #Vb#
                        #a.#
                        ####
                        """).figure('a', "snake").figure('b', "duergar-guard");
    }

    private static Map<String, Integer> numbers(Play play, AshardalonMove move) {
        return play.game().preview(play.view(), move).effects();
    }

    private static List<String> log(Play play) {
        return play.events().stream()
                .filter(play.game()::isLogged)
                .map(play.game()::describe)
                .toList();
    }

    @Test
    void everyCardOfTheRulesCanBeLookedUp() {
        var game = Ashardalon.game(AshardalonRules.defaults().with("monsters.cave-bear.hp", 7));
        assertThat(game.allCards())
                .extracting(CardInfo::id)
                .containsExactlyInAnyOrderElementsOf(Schema.TABLES.stream()
                        .flatMap(table -> game.rules().ids(table).stream())
                        .toList());
        CardInfo bear = game.findCard("cave-bear").orElseThrow();
        assertThat(List.of(bear.kind(), bear.name())).containsExactly("monster", "Cave Bear");
        assertThat(bear.numbers()).containsEntry("hp", 7).containsEntry("attacks.claws.bonus", 6);
        assertThat(game.findCard("healing-hymn").orElseThrow().numbers())
                .containsEntry("values.heal", 2)
                .doesNotContainKey("bonus");
        assertThat(game.findCard("unbearable-heat").orElseThrow().text()).isNotEmpty();
        assertThat(game.findCard("no-such-card")).isEmpty();
    }

    @Test
    void aLevelUpShowsItsPowersAndReportsItsHitPoints() {
        Play play = fight().give("vistra", "sure-strike")
                .rule("experience.level-cost", 0)
                .dice(20)
                .start()
                .play("use sure-strike", "choose a");
        assertThat(numbers(play, AshardalonMove.Basic.LEVEL_UP)).containsEntry("hp", 2);
        play.play("level-up");
        assertThat(play.view().prompt().orElseThrow().offered())
                .hasSizeGreaterThan(1)
                .allMatch(card -> card.kind() == CardKind.DAILY && !card.text().isEmpty())
                .extracting(card -> "card " + card.id())
                .isEqualTo(play.legal());
        assertThat(play.events()).contains(new AshardalonEvent.Healed(play.id("vistra"), 2, 10));
    }

    @Test
    void previewsOfAttacksAndPowersGiveTheirNumbers() {
        Play play = fight().give("vistra", "reaping-strike", "charge", "dwarven-resilience", "magic-sword-1")
                .hp("vistra", 2)
                .start();
        assertThat(numbers(play, new AshardalonMove.Use("reaping-strike")))
                .isEqualTo(Map.of(
                        "attack-bonus", 5, "damage", 1, "miss-damage", 0, "rolls", 2, "hit-chance", 65, "targets", 2));
        assertThat(numbers(play, new AshardalonMove.Use("charge")))
                .containsEntry("damage", 1)
                .containsEntry("hit-chance", 80)
                .doesNotContainKey("targets");
        assertThat(numbers(play, new AshardalonMove.Use("dwarven-resilience"))).isEqualTo(Map.of("heal", 4));
        play.play("use reaping-strike");
        assertThat(numbers(play, new AshardalonMove.ChooseFigure(play.id("b"))))
                .isEqualTo(Map.of("attack-bonus", 5, "damage", 1, "miss-damage", 0, "rolls", 2, "hit-chance", 50));
    }

    @Test
    void aTileHasTypedSquaresAndWalls() {
        AshardalonView.Tile tile =
                Play.of(AshardalonRules.defaults(), 1).view().tiles().get(1);
        assertThat(tile.squares())
                .hasSize(16)
                .containsEntry(new Square(4, 1), Terrain.STAIRS)
                .containsEntry(new Square(5, 1), Terrain.FLOOR)
                .containsEntry(new Square(7, 3), Terrain.WALL);
        assertThat(tile.walls()).containsExactly(Direction.SOUTH);
        assertThat(tile.squares().get(new Square(3, 1))).isNull();
        assertThat(JsonForm.text(tile)).contains("\"4,1\":\"stairs\"", "\"walls\":[\"south\"]");
    }

    @Test
    void aHeroAndAMonsterTellStraightRoutes() {
        Play play =
                Scenario.on("""
                        ############
                        #Q.........#
                        #.........a#
                        ############
                        """).figure('a', "duergar-guard").start().walk(5, 1).endTurn();
        List<AshardalonEvent.RouteTaken> routes = play.events(AshardalonEvent.RouteTaken.class);
        assertThat(routes)
                .extracting(AshardalonEvent.RouteTaken::figure)
                .containsExactly(play.id("quinn"), play.id("a"));
        assertThat(routes.get(0).route()).hasToString("[2,1, 3,1, 4,1, 5,1]");
        assertThat(routes.get(1).route()).hasSizeGreaterThan(3).endsWith(play.square("a"));
    }

    @Test
    void theLogSaysWhoDeclinedWhat() {
        Play play = fight().give("vistra", "sure-strike", "inspiring-advice")
                .dice(1)
                .start()
                .play("use sure-strike", "choose b", "skip");
        assertThat(log(play)).contains("Vistra does not use Inspiring Advice.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            2 | Quinn's player takes control of Orc Archer. | Quinn's ability takes effect.
            1 | Quinn takes Orc Archer.                     | Quinn takes effect.
            """)
    void theLogTellsControlAndAbilitiesApartFromRevision2(int revision, String control, String ability) {
        var game = Ashardalon.type().compile(Ashardalon.type().schema().defaults(revision));
        assertThat(game.describe(new AshardalonEvent.CardGained(Optional.of(new FigureId(0, "quinn")), "orc-archer")))
                .isEqualTo(control);
        assertThat(game.describe(new AshardalonEvent.CardTriggered("quinn"))).isEqualTo(ability);
    }

    @Test
    void theManualAnimatesAWalk() {
        var game = Ashardalon.game(AshardalonRules.defaults());
        var match = game.start(42);
        List.of("square 2,2", "square 3,0", "move").forEach(match::playText);

        List<String> script = new ArrayList<>();
        for (AshardalonEvent event : match.playText("square 2,0")) {
            if (event instanceof AshardalonEvent.RouteTaken walk) {
                walk.route().forEach(square -> script.add("step to " + square));
            } else if (event instanceof AshardalonEvent.CardDrawn drawn) {
                script.add("show " + game.findCard(drawn.card()).orElseThrow().text());
            }
        }

        assertThat(script).containsExactly("step to 2,1", "step to 2,0");
    }
}
