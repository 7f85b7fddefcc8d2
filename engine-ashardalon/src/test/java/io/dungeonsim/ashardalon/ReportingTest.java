package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.Game;
import io.dungeonsim.input.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds what the game tells reports about its cards: drawn or used, descriptions and warnings. */
class ReportingTest {
    private static Game<AshardalonMove, AshardalonView, AshardalonEvent> game(int revision, String yaml) {
        return Ashardalon.type()
                .compile(Ashardalon.type().schema().defaults(revision).withChanges(Node.parse(yaml, "mine.yaml")));
    }

    @ParameterizedTest
    @CsvSource({"2, pebble, false", "2, potion-of-healing, false", "2, magic-sword-1, true", "1, pebble, true"})
    void aTreasureThatIsOnlyHeldIsUsedOnlyIfItHasAModifier(int revision, String card, boolean inUse) {
        var game = game(revision, "{treasures.pebble.price: 1, script.cards: [" + card + "]}");
        Set<String> drawn = new HashSet<>();
        Set<String> used = new HashSet<>();

        for (AshardalonEvent event : game.start(1).openingEvents()) {
            game.partsDrawn(event, drawn::add);
            game.partsUsed(event, used::add);
        }

        assertThat(drawn).contains("treasures." + card, "powers.charge");
        assertThat(used.contains("treasures." + card)).isEqualTo(inUse);
    }

    @Test
    void anEncounterThatDoesNothingIsNotUsedButAPotionThatIsDrunkIs() {
        Play play = CardScenarios.hall("#Q.#", "#..#")
                .give("quinn", "potion-of-healing")
                .hp("quinn", 4)
                .stack("calm", "waking-dream")
                .start()
                .play("use potion-of-healing")
                .endTurn()
                .endTurn();
        Set<String> used = new HashSet<>();

        play.events().forEach(event -> play.game().partsUsed(event, used::add));

        assertThat(used).containsExactlyInAnyOrder("treasures.potion-of-healing", "encounters.waking-dream");
    }

    @Test
    void partsAndCausesAreDescribed() {
        var game = Ashardalon.game(AshardalonRules.defaults());

        assertThat(game.parts()).allMatch(part -> game.describePart(part.id()).isPresent());
        assertThat(game.describePart("treasures.boots-of-striding")).contains("Boots of Striding: Speed +1.");
        assertThat(List.of("no-surges", "dead-end", "time-ran-out", "villagers-died", "adventure"))
                .allMatch(cause -> game.describeCause(cause).isPresent());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            treasures.magic-sword-1.damage: 2                       | attacks
            powers.healing-hymn.bonus: 3                            | attacks
            monsters.cave-bear.attacks.tail: {bonus: 1}                 | makes this attack
            treasures.magic-sword-1.after: flip                     | no action
            treasures.lucky-charm.by: each hero                     | no action
            encounters.bloodlust.disable: 10                        | trap or a hazard
            encounters.waking-dream.modifiers: [{stat: ac}]         | stay in play
            objects.altar.tactics: [{heal: self}]                   | never acts
            tokens.blade.effect: {heal: self}                       | portable
            tiles.b01.large: true                                   | family
            tiles.start-tile.hallway: true                          | start tile
            adventures.monster-hunt.campaign.losses: 1              | enabled
            """)
    void aFieldThatHasNoEffectOnItsCardGetsAWarning(String yaml, String reason) {
        assertThat(game(2, yaml).warnings())
                .singleElement()
                .asString()
                .contains("mine.yaml:1", yaml.substring(0, yaml.indexOf(':')), "has no effect", reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            goals: [chamber]                                                                   | never be met
            goals: [{kills: 1}], campaign: {enabled: true}                                     | never be won
            goals: [chamber], campaign: {enabled: true}, effect: {chamber: orc-clan-lair}      | never be won
            """)
    void anAdventureThatWaitsForAChamberCardThatNeverComesGetsAWarning(String keys, String reason) {
        assertThat(game(2, "{adventure: mine, adventures.mine: {" + keys + "}}").warnings())
                .singleElement()
                .asString()
                .contains("mine.yaml:1", reason, "{chamber: top}");
    }

    @Test
    void noBuiltInAdventureGetsAWarning() {
        for (int number = 2; number <= 13; number++) {
            assertThat(game(2, "adventure: " + number).warnings()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"1, no-surges", "2, a hero started a turn at 0 HP with no healing surge left"})
    void aLossIsLoggedInWordsFromRevisionTwo(int revision, String cause) {
        assertThat(game(revision, "party.surges: 1").describe(new AshardalonEvent.DungeonEnded(false, "no-surges")))
                .isEqualTo("The party loses the dungeon: " + cause + ".");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | party.surges: 3
            2 | powers.charge.action: {walk: self}
            2 | encounters.mine: {type: trap, disable: 9, bonus: 3, effect: {attack: each hero on marker}}
            """)
    void builtInValuesAndFieldsThatWorkGetNoWarning(int revision, String yaml) {
        assertThat(game(revision, yaml).warnings()).isEmpty();
    }
}
