package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.InvincibleParty.assertWon;
import static io.dungeonsim.ashardalon.InvincibleParty.drawn;
import static io.dungeonsim.ashardalon.InvincibleParty.rules;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.game.Match;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CampaignTest {
    private static final String ROOM = """
            #Q.#
            #..#
            #..#
            ####
            """;

    /** Each dungeon's first tile is its entrance. */
    private static AshardalonRules shortened(int adventure, String id) {
        return rules(adventure)
                .with("adventures." + id + ".values", Map.of())
                .with("adventures." + id + ".effect", "{insert: dire-entrance}");
    }

    private static AshardalonRules clans() {
        return shortened(6, "campaign-against-the-clans");
    }

    private static AshardalonRules peak() {
        return rules(13)
                .with("adventures.assault-on-firestorm-peak.values.depth", 0)
                .with("adventures.assault-on-firestorm-peak.values.among", 1);
    }

    private static List<String> boons(Play play) {
        return play.view().partyCards().stream()
                .filter(card -> card.kind() == CardKind.BOON)
                .map(AshardalonView.Card::id)
                .toList();
    }

    @Test
    void adventure6IsWonByBeatingAllThreeClans() {
        Play play = InvincibleParty.in(rules(6)).toTheEnd();

        assertWon(play);
        assertThat(drawn(play, CardKind.CHAMBER))
                .containsExactlyInAnyOrder("duergar-garrison", "kobold-clan-lair", "orc-clan-lair");
        assertThat(boons(play)).hasSize(2);
    }

    @Test
    void oneLostDungeonLosesAdventure6() {
        InvincibleParty party = InvincibleParty.in(clans());
        party.until(play -> play.view().dungeon() == 2);

        assertThat(party.fall().view().lossCause()).contains("no-surges");
    }

    @ParameterizedTest
    @CsvSource({
        "duergar-garrison, duergar-defeated",
        "kobold-clan-lair, kobolds-clobbered",
        "orc-clan-lair, orcs-overwhelmed"
    })
    void beatingAClanEarnsItsBoon(String chamber, String boon) {
        assertThat(boons(InvincibleParty.in(clans().withStackedCards(chamber))
                        .until(play -> play.view().dungeon() == 2)))
                .containsExactly(boon);
    }

    @Test
    void aKillEarnsATokenAndGoldBuysItemsForItsOwner() {
        AshardalonRules rich =
                clans().with("treasure-tokens.gold-500.gold", 2000).withStackedCards("gold-500");
        Play play = InvincibleParty.in(rich).until(now -> now.view().dungeon() == 2);

        String finder =
                play.events(AshardalonEvent.GoldChanged.class).get(0).hero().card();
        List<AshardalonView.Card> bought = play.hero(finder).items();
        assertThat(drawn(play, CardKind.TREASURE))
                .hasSize(3)
                .containsAll(bought.stream().map(AshardalonView.Card::id).toList());
        assertThat(bought).isNotEmpty();
        assertThat(play.hero(finder).gold())
                .isEqualTo(2000
                        - bought.stream().mapToInt(AshardalonView.Card::price).sum());
        assertThat(play.hero(finder.equals("quinn") ? "vistra" : "quinn").items())
                .isEmpty();
    }

    @Test
    void itemsAndLevelsCarryOverWhileWoundsSurgesAndExperienceDoNot() {
        InvincibleParty party = InvincibleParty.in(clans());
        Position position = party.untilTheChamber().position();
        int ring = party.play.spare("ring-of-shooting-stars");
        position.pieces.play(ring, 0);
        position.pieces.set(ring, Pieces.FLIPPED, true);
        position.party.levelUp(0);
        position.party.setSurges(0);
        position.party.setCondition(0, Condition.POISONED, true);
        position.party.setCondition(1, Condition.POISONED, true);

        Play play = party.until(now -> now.view().dungeon() == 2);

        assertThat(play.cards("quinn")).contains("ring-of-shooting-stars");
        assertThat(play.hero("quinn").level()).isEqualTo(2);
        assertThat(play.view().heroes())
                .allMatch(hero -> hero.hp() == hero.maxHp() && hero.conditions().isEmpty());
        assertThat(play.view().surges()).isEqualTo(2);
        assertThat(play.view().experience()).isZero();
        assertThat(play.view().tiles()).hasSize(2);
        assertThat(play.deck(Decks.MONSTERS)).hasSize(30);
        assertThat(play.deck(Decks.TREASURES)).doesNotContain("ring-of-shooting-stars");
    }

    @Test
    void adventure13IsWonAtTheLairAmongTheLastThreeChambers() {
        Play play = InvincibleParty.in(peak().with("villagers.cassi.hp", 9).with("villagers.elizar.hp", 9))
                .toTheEnd();

        assertWon(play);
        assertThat(drawn(play, CardKind.CHAMBER))
                .hasSizeBetween(12, 14)
                .doesNotHaveDuplicates()
                .contains("elite-regiment")
                .endsWith("ashardalons-lair");
        assertThat(boons(play)).contains("short-cut", "bypassed-guards");
    }

    @Test
    void theFirstLossOfAdventure13CostsItsChamberAndASurgeAndTheSecondEndsIt() {
        InvincibleParty party = InvincibleParty.in(peak().withStackedCards("stables"));
        party.play.settle();

        Play play = party.fall();
        assertThat(play.view().dungeon()).isEqualTo(2);
        assertThat(play.view().surges()).isOne();
        assertThat(play.deck(Decks.CHAMBERS)).hasSize(13).doesNotContain("stables");

        assertThat(party.fall().view().lossCause()).contains("no-surges");
    }

    @Test
    void aLostLairIsPlayedAgain() {
        InvincibleParty party = InvincibleParty.in(peak().withStackedCards("ashardalons-lair"));
        party.untilTheChamber();

        party.fall();

        assertWon(party.toTheEnd());
        assertThat(drawn(party.play, CardKind.CHAMBER)).containsExactly("ashardalons-lair", "ashardalons-lair");
    }

    @Test
    void encountersComeInTwosForGoodOnceTheEliteRegimentIsFound() {
        InvincibleParty party =
                InvincibleParty.in(peak().with("encounters.lost.copies", 9).withStackedCards("elite-regiment"));
        Play play = party.until(now -> now.view().dungeon() == 2);
        int before = drawn(play, CardKind.EVENT).size();

        play.walk(3, 1).endTurn();

        assertThat(drawn(play, CardKind.EVENT)).hasSize(before + 2);
    }

    @Test
    void dwarvenTradersOfferFiveCards() {
        Play play = InvincibleParty.in(peak().with("treasure.per-turn", 0)
                        .with("villagers.cassi.hp", 9)
                        .withStackedCards("prison-guard"))
                .until(now -> now.view().dungeon() == 2);

        assertThat(boons(play)).containsExactly("dwarven-traders");
        assertThat(drawn(play, CardKind.TREASURE)).hasSize(5);
    }

    @ParameterizedTest
    @CsvSource({"duergar-defeated, duergar-guard", "kobolds-clobbered, snake", "orcs-overwhelmed, orc-archer"})
    void aClanBoonDiscardsOneMonsterOfItsKindAsItIsDrawn(String boon, String monster) {
        Play play = Scenario.on(ROOM).inPlay(boon).stack("w03", monster).start();

        play.play("end", "use " + boon);

        assertThat(play.figures()).isEmpty();
        assertThat(play.view().partyCards()).isNotEmpty().noneMatch(AshardalonView.Card::faceUp);
    }

    @ParameterizedTest
    @ValueSource(strings = {"duergar-defeated", "kobolds-clobbered", "orcs-overwhelmed"})
    void aClanBoonIsNotOfferedAgainstOtherMonsters(String boon) {
        Play play = Scenario.on(ROOM)
                .inPlay(boon)
                .stack("w03", "gibbering-mouther")
                .start()
                .play("end");

        assertThat(play.question()).isEqualTo(Question.ACTION);
        assertThat(play.figures()).containsExactly("gibbering-mouther");
    }

    @ParameterizedTest
    @ValueSource(strings = {"short-cut", "bypassed-guards"})
    void aShortCutLaysTheTopTileBeforeTheFirstTurnWithNoMonster(String boon) {
        Play play = Play.of(
                rules(2).with("adventures.monster-hunt.effect", "{gain: " + boon + "}")
                        .withStackedCards("b11"),
                1);

        play.play("square 2,1", "square 2,2", "use " + boon, "edge 1,0 east");

        assertThat(play.events(AshardalonEvent.TileLaid.class))
                .endsWith(new AshardalonEvent.TileLaid("b11", new TilePosition(2, 0)));
        assertThat(play.figures()).isEmpty();
        assertThat(play.view().turn()).isOne();
    }

    @Test
    void aCampaignSavedInItsSecondDungeonGoesOnAlike() {
        InvincibleParty party = InvincibleParty.in(clans());
        Play play = party.until(now -> now.view().dungeon() == 2);
        Match<AshardalonMove, AshardalonView, AshardalonEvent> match =
                play.game().start(1);
        party.moves.forEach(match::playText);
        int saved = party.moves.size();

        Match<AshardalonMove, AshardalonView, AshardalonEvent> loaded =
                Ashardalon.type().load(match.save());
        party.toTheEnd();
        party.moves.subList(saved, party.moves.size()).forEach(loaded::playText);

        assertThat(loaded.view()).isEqualTo(play.view());
        assertThat(loaded.view().won()).isTrue();
    }
}
