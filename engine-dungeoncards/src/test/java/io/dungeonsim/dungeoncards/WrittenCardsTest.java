package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.effect.RunawayEffectException;
import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.Part;
import io.dungeonsim.input.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cards of {@code examples/rules}, and other ideas that the effect language must be able to say. */
class WrittenCardsTest {
    private static final DungeonCardsRules SHOP = Written.example("shop");
    private static final DungeonCardsRules MONSTERS = Written.example("monsters");
    private static final DungeonCardsRules ARMOURY = Written.example("armoury");

    /** A board of gold, but for the card above the hero. */
    private static DiagramMatch above(DungeonCardsRules rules, String card, String... later) {
        return DiagramMatch.of(rules, ". | " + card + " | . \n . | HERO | . \n . | . | .", later);
    }

    private static List<String> log(DiagramMatch diagram, String moves) {
        return diagram.play(moves).stream()
                .map(diagram.match().game()::describe)
                .toList();
    }

    @Test
    void aVampireFeeds() {
        DiagramMatch diagram = above(SHOP, "vampire 5");
        assertThat(log(diagram, "up"))
                .endsWith(
                        "The vampire deals 4 damage (6 HP left).",
                        "The vampire at top acts.",
                        "The vampire makes the card at top vampire 6.");
        assertThat(diagram.view().cards().get(Cell.TOP).text()).isEqualTo("It gains 2 HP whenever it hurts you.");
    }

    @Test
    void aShopSellsToAHeroWhoCanPay() {
        DiagramMatch diagram = DiagramMatch.of(SHOP, ". | rat 5 | . \n . | HERO | gold 25 \n . | . | .", "shop");
        diagram.play("up; right");
        assertThat(diagram.preview("left").summary()).isEqualTo("take the shop: you may pay 20 gold for 3 HP");
        diagram.play("left");
        assertThat(diagram.match().legalMoves()).map(String::valueOf).containsExactly("accept", "skip");
        assertThat(diagram.preview("accept").effects()).isEqualTo(Map.of("hp", 3, "gold", -20));
        assertThatThrownBy(() -> diagram.play("up")).hasMessageContaining("the shop waits for an answer");

        var saved = DungeonCards.type().load(diagram.match().save());
        assertThat(saved.view()).isEqualTo(diagram.view());
        assertThat(log(diagram, "accept"))
                .startsWith("The hero accepts the offer of the shop.", "The shop lowers gold from 25 to 5.");
        assertThat(List.of(diagram.view().hp(), diagram.view().hero())).containsExactly(9, Cell.CENTRE);
        diagram.match().undo();
        assertThat(diagram.view()).isEqualTo(saved.view());
    }

    @Test
    void aShopAsksNothingOfAPoorHero() {
        DiagramMatch diagram = above(SHOP, "shop");
        diagram.play("up");
        assertThat(diagram.view().question()).isEmpty();
        assertThat(diagram.view().hero()).isEqualTo(Cell.TOP);
    }

    @Test
    void aBombGoesOffAfterThreeTurnsAndHitsItsRow() {
        DiagramMatch diagram = DiagramMatch.of(ARMOURY, "bomb 4 | . | rat 9 \n rat 9 | HERO | . \n . | . | .");
        diagram.play("down; up");
        assertThat(diagram.at(Cell.TOP_LEFT)).isEqualTo("bomb 4 (1 charge)");
        assertThat(diagram.preview("up").effect("hp")).isEqualTo(-4);
        diagram.play("up");
        assertThat(List.of(diagram.at(Cell.TOP_LEFT), diagram.at(Cell.TOP_RIGHT), diagram.at(Cell.LEFT)))
                .containsExactly("gold 1", "rat 5", "rat 9");
        assertThat(diagram.view().hp()).isEqualTo(6);
    }

    @Test
    void aWolfMovesTowardTheHeroAndStopsBesideHim() {
        DiagramMatch diagram = DiagramMatch.of(MONSTERS, "wolf 3 | potion 2 | . \n . | HERO | rat 2 \n . | . | .");
        diagram.play("down");
        assertThat(List.of(diagram.at(Cell.TOP), diagram.at(Cell.TOP_LEFT))).containsExactly("wolf 3", "potion 2");
        diagram.play("up");
        assertThat(diagram.at(Cell.TOP)).isEqualTo("wolf 3");
    }

    @Test
    void aWeaponLastsAsManyClashesAsItHasCharges() {
        DiagramMatch diagram = DiagramMatch.of(ARMOURY.withHp(99), "rat 20 | mace 2 | . \n . | HERO | . \n . | . | .");
        diagram.play("up; left; left");
        assertThat(diagram.view().weapon().orElseThrow().charges()).isOne();
        diagram.play("left; left");
        assertThat(diagram.view().weapon()).isEmpty();
        assertThat(diagram.at(Cell.TOP_LEFT)).isEqualTo("rat 10");
    }

    @Test
    void aHeldWeaponHasTriggers() {
        DiagramMatch diagram = DiagramMatch.of(ARMOURY, "rat 3 | leech 2 | . \n rat 5 | HERO | . \n . | . | .");
        diagram.play("left; up");
        assertThat(log(diagram, "left")).contains("The Leech blade acts.", "The hero heals 1 (7 HP).");
    }

    @Test
    void aShamanHealsTheWeakestMonsterBesideIt() {
        DiagramMatch diagram = DiagramMatch.of(MONSTERS, "rat 4 | shaman 2 | bat 3 \n rat 1 | HERO | . \n . | . | .");
        diagram.play("down");
        assertThat(List.of(diagram.at(Cell.TOP_LEFT), diagram.at(Cell.TOP_RIGHT), diagram.at(Cell.LEFT)))
                .containsExactly("rat 4", "bat 4", "rat 1");
    }

    @Test
    void aCardThatIsLeftBehindLiesWhereTheHeroCameFrom() {
        DiagramMatch diagram = above(MONSTERS, "thief 1");
        diagram.play("up");
        assertThat(diagram.view().hero()).isEqualTo(Cell.TOP);
        assertThat(diagram.at(Cell.CENTRE)).startsWith("potion");
    }

    @Test
    void aCardThatIsLeftOnTheExitsStepDelaysTheExit() {
        DiagramMatch diagram = above(MONSTERS.withFloorSteps(6), "thief 1");
        assertThat(log(diagram, "up")).contains("The exit will appear on step 2.");
        diagram.play("left");
        assertThat(diagram.at(Cell.TOP)).isEqualTo("exit");
    }

    @Test
    void aBossGuardsTheExitOfEveryThirdFloor() {
        DiagramMatch diagram =
                DiagramMatch.allGold(MONSTERS.withFloorSteps(6).withAttack(50).withGoalFloor(9));
        for (int floor = 1; floor <= 6; floor++) {
            diagram.play("up");
            assertThat(diagram.at(Cell.CENTRE)).startsWith(floor % 3 == 0 ? "Warden" : "exit");
            diagram.play(floor % 3 == 0 ? "down; up" : "down");
            assertThat(diagram.view().floor()).isEqualTo(floor + 1);
        }
    }

    @Test
    void aCardIsDealtOnlyOnItsFloors() {
        var game = DungeonCards.game(Written.rules("""
                cards.elixir: {kind: potion, weight: 1000, from-floor: 2, to-floor: 3}
                player.attack: 99
                floor.steps: 6
                """));
        LongStream.range(0, 5).mapToObj(game::start).forEach(match -> {
            for (int floor = 1; floor <= 4; floor++) {
                assertThat(match.view().cards().values().stream()
                                .anyMatch(card -> card.id().equals("elixir")))
                        .isEqualTo(floor == 2 || floor == 3);
                match.play(Direction.UP);
                match.play(Direction.DOWN);
            }
        });
    }

    @Test
    void aLifeBoughtAtAnAltarSavesTheHeroOnce() {
        DiagramMatch diagram = DiagramMatch.of(ARMOURY, "pit 50 | altar | rat 50 \n . | HERO | . \n . | . | .");
        diagram.play("up; option life");
        assertThat(diagram.view().counters()).containsEntry("lives", 1);
        diagram.play("right");
        assertThat(List.of(diagram.view().hp(), diagram.view().maxHp())).containsExactly(5, 7);
        diagram.play("left");
        assertThat(diagram.view().killedBy()).contains("pit");
    }

    @Test
    void aHeroAtNoHpPlaysOnWhileHeIsAsked() {
        DiagramMatch diagram = above(
                Written.rules("house-rules.mercy.triggers: [{on: would-die, optional: true, do: {heal: 2}}]"),
                "rat 50");
        diagram.play("up; accept; up");
        assertThat(diagram.match().isOver()).isFalse();
        diagram.play("skip");
        assertThat(diagram.view().killedBy()).contains("rat");
    }

    @Test
    void thePlayerPicksACellForASpell() {
        DiagramMatch diagram = DiagramMatch.of(
                Written.rules("cards.bolt: {kind: special, weight: 1, effect: {slay: one monster}}"),
                "rat 4 | bolt | bat 3 \n . | HERO | . \n . | . | .");
        diagram.play("up");
        assertThat(diagram.view().target(diagram.match().parse("option top-right")))
                .contains(Cell.TOP_RIGHT);
        diagram.play("option top-right");
        assertThat(List.of(diagram.at(Cell.TOP_LEFT), diagram.at(Cell.TOP_RIGHT)))
                .containsExactly("rat 4", "gold 1");
    }

    @Test
    void aChestCanBeWrittenAndItsPreviewGivesNothingAway() {
        DiagramMatch diagram = above(
                Written.rules(
                        "cards.box: {kind: special, weight: 1, effect: {gain: {card: [axe, spike-trap 2], bonus: value}}}"),
                "box 3");
        assertThat(diagram.preview("up").effects()).isEqualTo(Map.of("by-chance", 1));
        diagram.play("up");
        assertThat(List.of(diagram.view().hp(), diagram.view().attack())).isIn(List.of(10, 8), List.of(5, 1));
    }

    @Test
    void aTrapdoorLeadsDownAndAHouseRuleCanKill() {
        DiagramMatch diagram = above(Written.rules("""
                cards.trapdoor: {kind: special, weight: 1, effect: [{descend: hero}, {heal: 1}]}
                house-rules.gas.triggers: [{on: floor-started, if: floor = 2, do: {damage: 10}}]
                """), "trapdoor");
        assertThat(log(diagram, "up")).contains("Floor 2 begins.").endsWith("The gas rule kills the hero.");
        assertThat(diagram.view().killedBy()).contains("house-rules.gas");
    }

    @Test
    void writtenCardsAndHouseRulesArePartsAndCanBeLookedUp() {
        var game = DungeonCards.game(MONSTERS);
        assertThat(game.parts()).map(Part::id).contains("cards.wolf", "house-rules.boss");
        assertThat(game.findCard("warden").map(CardInfo::name)).contains("Warden");
        assertThat(game.findCard("dragon").orElseThrow().number("max")).isEqualTo(12);
        assertThat(game.allCards()).map(CardInfo::id).contains("exit", "house-rules.boss");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            kind: special, effect: {hael: 1}                          | did you mean 'heal'
            kind: special, effect: {if: gld > 1, heal: 1}             | did you mean 'gold'
            kind: special, effect: {leave: gobiln}                    | did you mean 'goblin'
            kind: special, effect: {slay: weakest monstr}             | did you mean 'monster'
            kind: special, effect: {damage: {who: hero, amont: 1}}    | did you mean 'amount'
            kind: special, effect: {gain: rat}                        | cannot be gained
            kind: special, effect: {spawn: rat}                       | say where
            kind: special, triggers: [{on: turn-ends, do: []}]        | did you mean 'turn-end'
            kind: monster, min: 1, max: 1, effect: {heal: 1}          | use a trigger
            kind: special, from-floor: 3, to-floor: 2                 | below the card's from-floor
            """)
    void aMistakeIsRefusedWithItsLine(String keys, String message) {
        assertThatThrownBy(() -> DungeonCards.game(Written.rules("cards:\n  odd: {weight: 1, " + keys + "}")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("house.yaml:2: cards.odd")
                .hasMessageContaining(message);
    }

    @Test
    void aTriggerOnAMomentThatIsNeverAboutItsCardGetsAWarning() {
        var rules =
                Written.rules("cards.odd: {kind: special, weight: 1, triggers: [{on: monster-slain, do: {heal: 1}}]}");
        assertThat(DungeonCards.game(rules).warnings())
                .singleElement()
                .asString()
                .startsWith("The trigger of cards.odd on monster-slain never fires");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            effect: {gain: odd}                                                      | never end
            effect: {leave: odd 1}, triggers: [{on: dealt, if: value, do: {leave: odd 1}}] | never end
            effect: {repeat: 30, add: {gold: gold + 1}}                              | grow without bound
            """)
    void aRunawayEffectStopsWithTheCardsName(String keys, String message) {
        DiagramMatch diagram = above(Written.rules("cards.odd: {kind: special, weight: 0, " + keys + "}"), "odd");
        assertThatThrownBy(() -> diagram.play("up"))
                .isInstanceOf(RunawayEffectException.class)
                .hasMessageContaining("'odd' " + message);
    }
}
