package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.CardScenarios.DUMMY;
import static io.dungeonsim.ashardalon.CardScenarios.encounters;
import static io.dungeonsim.ashardalon.CardScenarios.gained;
import static io.dungeonsim.ashardalon.CardScenarios.hall;
import static io.dungeonsim.ashardalon.CardScenarios.targets;
import static io.dungeonsim.ashardalon.CardScenarios.tileOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import io.dungeonsim.ashardalon.AshardalonEvent.Attacked;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Events and event-attacks. */
class EventCardsTest {
    private static Play draw(String card, Scenario scenario, String... alsoStacked) {
        return scenario.stack(ObjectArrays.concat(card, alsoStacked)).start().endTurn();
    }

    @ParameterizedTest
    @CsvSource({
        "blinding-bomb,3,8,0,0,dazed",
        "bulls-eye,1,10,1,0,",
        "concussive-blast,2,8,2,1,",
        "deep-tremor,4,8,1,0,",
        "earthquake,4,6,2,1,dazed",
        "fungal-bloom,3,8,0,0,dazed poisoned",
        "lurkers-strike,1,8,1,0,poisoned",
        "phalagars-lair,2,4,3,1,dazed",
        "poisoned-arrow,1,8,2,1,poisoned",
        "steam-vent,2,8,2,1,",
        "sulphurous-cloud,2,8,1,0,poisoned",
        "trip-wire,1,10,0,0,poisoned",
        "volcanic-burst,2,6,3,1,",
        "waking-dream,1,8,1,0,dazed"
    })
    void anEventAttackHitsAndMissesAsPrinted(String card, int heroes, int bonus, int hit, int miss, String conditions) {
        for (int die : new int[] {19, 1}) {
            Play play = draw(card, hall("#Q...K....T#", "#V.........#").dice(die, die, die, die), DUMMY);
            assertThat(targets(play))
                    .isEqualTo(List.of("quinn", "vistra", "keyleth", "tarak").subList(0, heroes));
            assertThat(play.attacks()).extracting(Attacked::bonus).containsOnly(bonus);
            assertThat(play.hp("quinn")).isEqualTo(8 - (die == 19 ? hit : miss));
            boolean afflicts = conditions != null && (die == 19 || card.equals("sulphurous-cloud"));
            assertThat(String.join(" ", gained(play, "quinn"))).isEqualTo(afflicts ? conditions : "");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "duergar-outpost,duergar-guard",
        "hall-of-the-orcs,orc-archer",
        "kobold-warren,snake",
        "unnatural-corruption,grell",
        "spotted,duergar-guard"
    })
    void aFilterKeepsOnlyItsKindFromTheTopFive(String card, String kept) {
        Play play = draw(
                card,
                hall("#Q.#", "#..#"),
                "cave-bear",
                "duergar-guard",
                "orc-archer",
                "snake",
                "grell",
                "human-cultist");
        assertThat(play.deck(Decks.MONSTERS)).startsWith(kept, "human-cultist");
    }

    @Test
    void aBlindingBombSendsSentriesTowardAnOpenEdge() {
        Play play = draw(
                "blinding-bomb",
                hall("#Q.m........", "#V.a........")
                        .figure('m', "kobold-dragonshield", "vistra")
                        .dice(1, 1));
        assertThat(List.of(tileOf(play, "m"), tileOf(play, "a"))).containsExactly(1, 0);
    }

    @Test
    void aConcussiveBlastThrowsEveryoneOffTheTile() {
        Play play = draw("concussive-blast", hall("#Q.....#", "#V.....#").dice(1, 19));
        assertThat(List.of(tileOf(play, "quinn"), tileOf(play, "vistra"))).containsExactly(1, 1);
    }

    @Test
    void aLurkerAppearsOnTheHerosTile() {
        assertThat(draw("lurkers-strike", hall("#Q.....#", "#.S..S.#").dice(1), DUMMY)
                        .square(DUMMY))
                .isEqualTo(new Square(2, 2));
    }

    @Test
    void aTripWireBringsAMonsterToTheNearestOpenEdge() {
        assertThat(draw("trip-wire", hall("#Q......", "#....S..").dice(1), DUMMY)
                        .square(DUMMY)
                        .x())
                .isEqualTo(7);
    }

    @Test
    void theAncientSpiritRestoresOneDailyOfAnyHeroAndDrawsAgain() {
        Play play = draw(
                "ancient-spirits-blessing", hall("#QV#", "#..#").giveFlipped("vistra", "into-the-fray", "to-arms"));
        assertThat(play.cards("vistra")).containsExactlyInAnyOrder("into-the-fray", "(to-arms)");
        assertThat(encounters(play)).hasSize(2);
    }

    @Test
    void deadlyPoisonHurtsOnlyThePoisonedAndDrawsAgain() {
        Play play = draw("deadly-poison", hall("#QV#", "#K.#").condition("keyleth", Condition.POISONED));
        assertThat(List.of(
                        play.hp("quinn"), play.hp("keyleth"), encounters(play).size()))
                .containsExactly(8, 7, 2);
    }

    @Test
    void aFrenziedLeapHurtsOrElseBringsAMonster() {
        assertThat(draw("frenzied-leap", hall("#Q.a....", "#.......")).hp("quinn"))
                .isEqualTo(6);
        Play play = draw("frenzied-leap", hall("#Q......", "#....S.."), DUMMY);
        assertThat(play.hp("quinn")).isEqualTo(8);
        assertThat(play.square(DUMMY)).isEqualTo(new Square(5, 2));
    }

    @Test
    void hiddenTreasureLiesWhereNoHeroIsAndDrawsAgain() {
        Play play = draw("hidden-treasure", hall("#Q.....#", "#....S.#"));
        assertThat(play.tokens("treasure")).containsExactly(new Square(5, 2));
        assertThat(encounters(play)).hasSize(2);
    }

    @Test
    void lostMovesTheBottomTileToTheTop() {
        assertThat(draw("lost", hall("#Q.#", "#..#").bottomTile("b04")).deck(Decks.TILES))
                .startsWith("b04");
    }

    @Test
    void anOccupiedLairIsTheBottomTileWithAMonsterAndLoot() {
        Play play = draw("occupied-lair", hall("#Q......", "#.......").bottomTile("b04"), DUMMY);
        assertThat(play.events(AshardalonEvent.TileLaid.class))
                .containsExactly(new AshardalonEvent.TileLaid("b04", new TilePosition(2, 0)));
        assertThat(List.of(
                        tileOf(play, DUMMY),
                        play.tokens("treasure").get(0).tile().x()))
                .containsExactly(2, 2);
        assertThat(encounters(play)).hasSize(1);
    }

    @Test
    void quickAdvanceMovesAMonsterThatIsAloneAndDrawsAgain() {
        Play play = draw("quick-advance", hall("#Q.a......b#", "#....S.....#"));
        assertThat(List.of(
                        tileOf(play, "a"), tileOf(play, "b"), encounters(play).size()))
                .containsExactly(0, 1, 2);
    }

    @Test
    void revelInDestructionHealsAWoundedMonster() {
        assertThat(draw("revel-in-destruction", hall("#Qa#", "#.b#").hp("b", 3)).hp("b"))
                .isEqualTo(4);
    }

    @Test
    void aSentrysScreamLaysATileNearestAMonsterIfThereIsOne() {
        Play play = draw(
                "scream-of-the-sentry", hall(".Q........a.", "............").bottomTile("w03"), "orc-smasher");
        assertThat(play.events(AshardalonEvent.TileLaid.class).get(0).position())
                .isEqualTo(new TilePosition(3, 0));
        assertThat(play.figures()).contains("orc-smasher");
        assertThat(draw("scream-of-the-sentry", hall("#Q..", "#...")).view().tiles())
                .hasSize(1);
    }

    @Test
    void spottedLaysATileWithASentry() {
        Play play = draw(
                "spotted", hall("#Q..", "#...").bottomTile("w03"), "snake", "grell", "duergar-guard", "snake", "grell");
        assertThat(play.figures()).containsExactly("duergar-guard");
        assertThat(play.view().tiles()).hasSize(2);
    }

    @Test
    void aThiefTakesAnItemOrElseAToken() {
        Play play = hall("#Q.#", "#..#")
                .give("quinn", "magic-sword-1")
                .token("treasure", 2, 1)
                .stack("thief-in-the-dark", "gold-300")
                .start()
                .play("pick-up 2,1")
                .endTurn();
        assertThat(play.cards("quinn")).doesNotContain("magic-sword-1");
        assertThat(play.hero("quinn").gold()).isEqualTo(300);
        Play poor = hall("#Q.#", "#..#")
                .token("treasure", 2, 1)
                .stack("thief-in-the-dark", "gold-300")
                .start()
                .play("pick-up 2,1")
                .endTurn();
        assertThat(poor.hero("quinn").gold()).isZero();
    }

    @Test
    void unbearableHeatHurtsEveryone() {
        Play play = draw("unbearable-heat", hall("#Q........V#", "#..........#"));
        assertThat(List.of(play.hp("quinn"), play.hp("vistra"))).containsExactly(7, 7);
    }

    @Test
    void aWanderingMonsterGoesOnAnyOpenTile() {
        Play play = hall(".Q..........", ".........S..")
                .stack("wandering-monster", DUMMY)
                .start()
                .play("end");
        assertThat(play.legal()).containsExactly("tile 0,0", "tile 2,0");
        assertThat(play.play("tile 2,0").square(DUMMY)).isEqualTo(new Square(9, 2));
    }

    @Test
    void aWarpInTimePassesOneMonsterEachAtOnceAndDrawsAgain() {
        Play play = draw("warp-in-time", hall("#QV...a#", "#K....m#").figure('m', "snake", "vistra"));
        assertThat(List.of(play.cards("quinn"), play.cards("vistra"), play.cards("keyleth")))
                .containsExactly(List.of("snake"), List.of(), List.of(DUMMY));
        assertThat(encounters(play)).hasSize(2);
    }
}
