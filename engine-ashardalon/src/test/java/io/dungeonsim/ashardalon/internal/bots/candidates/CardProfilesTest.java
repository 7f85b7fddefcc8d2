package io.dungeonsim.ashardalon.internal.bots.candidates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.internal.AshardalonGame;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.chance.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CardProfilesTest {
    private static final AshardalonRules EVERYONE =
            AshardalonRules.official().withHeroes("quinn", "vistra", "keyleth", "tarak", "heskan");
    private static final CompiledRules BOX = rules(EVERYONE);

    private final CardProfiles profiles = new CardProfiles(BOX, BotVersion.TWO);

    private static CompiledRules rules(AshardalonRules rules) {
        return ((AshardalonGame) Ashardalon.game(rules)).compiled();
    }

    private CardProfiles.PowerProfile power(String id) {
        return profiles.power(BOX.card(id));
    }

    private CardProfiles.MonsterProfile monster(String id) {
        return profiles.monster(BOX.card(id).first(), BOX.card(id));
    }

    @Test
    void theChosenSeedsRollTheirFaces() {
        Position position = new Position(BOX);
        Rng random = new Rng(1);
        for (int face = 1; face <= Dice.FACES; face++) {
            position.resample(RollSeeds.rolling(face));
            assertThat(position.dice.roll()).isEqualTo(face);
            position.resample(RollSeeds.rolling(face, random));
            assertThat(position.dice.roll()).isEqualTo(face);
        }
    }

    @Test
    void aPowersRangeIsFoundByTryingIt() {
        assertThat(Stream.of("sure-strike", "tornado-strike", "sacred-flame", "ray-of-frost", "healing-hymn")
                        .map(id -> power(id).range()))
                .containsExactly(0, 1, 2, 3, -1);
    }

    @Test
    void onlyAWalkBeforeTheAttackIsACharge() {
        assertThat(power("charge").charges()).isTrue();
        assertThat(power("distracting-jab").charges()).isFalse();
    }

    @Test
    void theChanceOfEachAmountOfDamageIsExactForOneRoll() {
        // +6 against AC 15 hits on 12 faces, for 3; a miss deals 1.
        assertThat(profiles.armorClass()).isEqualTo(15);
        assertThat(power("wrathful-thunder").atLeast()).startsWith(1f, 1f, 0.6f, 0.6f, 0f);
    }

    @Test
    void targetsAndHealingAreCounted() {
        assertThat(Stream.of("sure-strike", "arc-lightning", "shock-sphere")
                        .map(id -> power(id).targets()))
                .containsExactly(1, 2, 3);
        assertThat(power("healing-hymn").heals()).isEqualTo(4);
    }

    @Test
    void aChangedNumberChangesTheFindings() {
        CompiledRules rules = rules(EVERYONE.with("powers.sure-strike.damage", 4));
        assertThat(new CardProfiles(rules, BotVersion.TWO)
                        .power(rules.card("sure-strike"))
                        .strength())
                .isCloseTo(4 * power("sure-strike").strength(), within(0.001f));
    }

    @Test
    void aMonstersHarmIsKnownAtEachRange() {
        CardProfiles.MonsterProfile archer = monster("orc-archer");
        assertThat(archer.harm[3]).isGreaterThan(archer.harm[0]);
        assertThat(archer.harm[4]).isZero();
        assertThat(archer.areaRanges).isZero();
        assertThat(monster("gibbering-mouther").areaRanges).isEqualTo(0b111);
        assertThat(monster("kobold-dragonshield").bringsMonsters).isTrue();
    }

    @Test
    void anEncountersHarmIsKnownNearAndFar() {
        CardProfiles.EncounterProfile burst = profiles.encounter(BOX.card("volcanic-burst"));
        assertThat(burst.near()).isGreaterThan(1);
        assertThat(burst.far()).isZero();
        assertThat(profiles.encounter(BOX.card("unbearable-heat")))
                .isEqualTo(new CardProfiles.EncounterProfile(1, 1, 1, 0));
        assertThat(profiles.encounter(BOX.card("wandering-monster")).monsters()).isEqualTo(1);
    }

    @Test
    void noPrintedCardHasADrawback() {
        assertThat(Arrays.stream(BOX.cards)
                        .filter(card -> card.copies() > 0
                                && profiles.traits().usage(card).drawback() > 0))
                .isEmpty();
    }

    @Test
    void theGateMakesMonstersOnlyInTheAdventureThatSaysSo() {
        for (int adventure : List.of(10, 11)) {
            CompiledRules rules = rules(EVERYONE.withAdventure(adventure));
            CardTraits traits = new CardProfiles(rules, BotVersion.TWO).traits();
            assertThat(traits.makesMonsters(rules.card("vast-gate").first())).isEqualTo(adventure == 11);
            assertThat(traits.makesMonsters(rules.card("snake").first())).isFalse();
        }
    }

    @Test
    void aTrapsHarmIsKnownAtEachDistance() {
        assertThat(profiles.traits().lasting(BOX.card("rolling-boulder")).harm)
                .containsExactly(new float[] {2, 2, 0}, within(0.001f));
        assertThat(profiles.traits().lasting(BOX.card("poisoned-dart-trap")).harm[1])
                .isZero();
    }

    @Test
    void findingsDoNotDependOnWhatWasTriedBefore() {
        List<Card> cards = Arrays.stream(BOX.cards)
                .filter(card -> card.isPower() || card.isEncounter())
                .toList();
        CardProfiles backwards = new CardProfiles(BOX, BotVersion.TWO);
        for (int i = cards.size() - 1; i >= 0; i--) {
            findings(backwards, cards.get(i));
        }
        for (Card card : cards) {
            assertThat(findings(profiles, card)).as(card.id()).isEqualTo(findings(backwards, card));
        }
    }

    private static Object findings(CardProfiles source, Card card) {
        return card.isPower() ? source.power(card) : source.encounter(card);
    }
}
