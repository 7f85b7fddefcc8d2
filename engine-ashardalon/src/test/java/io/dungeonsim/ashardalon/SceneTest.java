package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.strategy.Strategies;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps a scene from events alone, and compares it with the view after every move. */
class SceneTest {
    private static final int MOST_MOVES = 1500;

    /** Plays a game, checks it at every move, and returns its events. */
    private static List<AshardalonEvent> follow(AshardalonRules rules, String strategy, long seed) {
        var game = Ashardalon.game(rules);
        var bot = Strategies.of(game.type()).parse(strategy).newBot(game);
        var match = game.start(seed);
        Scene scene = new Scene(game);
        List<AshardalonEvent> all = new ArrayList<>();
        List<AshardalonEvent> events = match.openingEvents();
        while (true) {
            events.forEach(scene::apply);
            all.addAll(events);
            assertThat(scene.facts()).as("after move %d", match.decisions()).isEqualTo(Scene.factsOf(match.view()));
            if (match.isOver() || match.decisions() == MOST_MOVES) {
                break;
            }
            AshardalonView before = match.view();
            AshardalonMove move = bot.choose(match);
            events = match.play(move);
            if (move instanceof AshardalonMove.ChooseSquare
                    && before.prompt().orElseThrow().question() == Question.WALK) {
                checkWalk(before, (AshardalonEvent.RouteTaken) events.get(0));
            }
        }
        checkRoutes(all);
        assertThat(all).allMatch(event -> game.describe(event).endsWith("."));
        return all;
    }

    private static void checkWalk(AshardalonView before, AshardalonEvent.RouteTaken walk) {
        Map<Square, Terrain> ground = new HashMap<>();
        before.tiles().forEach(tile -> ground.putAll(tile.squares()));
        before.tiles().forEach(tile -> tile.doorSquares().forEach(ground::remove));
        before.figures().stream()
                .filter(figure -> figure.card().kind() != CardKind.VILLAGER)
                .forEach(figure -> ground.remove(figure.square()));
        assertThat(walk.route()).allMatch(square -> ground.getOrDefault(square, Terrain.WALL) != Terrain.WALL);
    }

    private static void checkRoutes(List<AshardalonEvent> events) {
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i) instanceof AshardalonEvent.RouteTaken walk) {
                AshardalonEvent.FigureMoved moved = (AshardalonEvent.FigureMoved) events.get(i + 1);
                Square at = moved.from();
                for (Square next : walk.route()) {
                    assertThat(Math.max(Math.abs(next.x() - at.x()), Math.abs(next.y() - at.y())))
                            .isOne();
                    at = next;
                }
                assertThat(at).isEqualTo(moved.to());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void eventsAloneKeepTheSceneOfEachAdventure(int adventure) {
        AshardalonRules rules =
                AshardalonRules.defaults().withAdventure(adventure).withSurges(8);
        assertThat(follow(rules, "greedy@1", adventure)).hasAtLeastOneElementOfType(AshardalonEvent.GameEnded.class);
    }

    @Test
    void eventsAloneKeepTheSceneOfACampaignWithShopsAndLevels() {
        AshardalonRules rules = AshardalonRules.defaults()
                .withAdventure(13)
                .withSurges(8)
                .with("adventures.assault-on-firestorm-peak.goals", "[{kills: 4}]")
                .with("experience.level-cost", 0)
                .with("treasure-tokens.gold-200.gold", 2000);
        List<AshardalonEvent> events = follow(rules, "greedy@1", 1);
        assertThat(events)
                .contains(new AshardalonEvent.DungeonStarted(4))
                .hasAtLeastOneElementOfType(AshardalonEvent.LevelledUp.class)
                .anyMatch(event -> event instanceof AshardalonEvent.GoldChanged gold && gold.change() < 0);
    }

    @Property(tries = 12, shrinking = ShrinkingMode.OFF)
    void eventsAloneKeepTheSceneUnderAnyRules(@ForAll("rules") AshardalonRules rules, @ForAll long seed) {
        follow(rules, "random", seed);
    }

    @Provide
    Arbitrary<AshardalonRules> rules() {
        return AnyRules.rules();
    }
}
