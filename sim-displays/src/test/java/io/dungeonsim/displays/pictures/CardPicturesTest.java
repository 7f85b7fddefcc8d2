package io.dungeonsim.displays.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.display.Picture;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.DungeonCards;
import io.dungeonsim.dungeoncards.DungeonCardsRules;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.scoundrel.ScoundrelRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CardPicturesTest {
    @Test
    void scoundrelShowsTheRoomTheWeaponsLimitAndHp() {
        var rules = ScoundrelRules.defaults().withStackedDeck(Card.parseAll("7D 9S 5H AC 2S 3S 4S"));
        var match = Scoundrel.game(rules).start(1);
        match.play(match.legalMoves().stream()
                .filter(move -> move.toString().contains("7D"))
                .findFirst()
                .orElseThrow());
        match.play(match.legalMoves().stream()
                .filter(move -> move.toString().contains("9S"))
                .findFirst()
                .orElseThrow());
        assertThat(PictureLabels.texts(
                        new ScoundrelIllustrator().draw(match.view()).get(0)))
                .contains("18 / 20 HP", "Potion 5", "Monster 14", "3 in the deck")
                .contains("Fights monsters up to " + match.view().weaponLimit())
                .doesNotContain("Monster 9", "Weapon 7", "Bare hands");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 6})
    void scoundrelShowsEveryCardOfARoomOfAnySize(int roomSize) {
        PictureLabels.eachView(
                Scoundrel.game(ScoundrelRules.official().withRoomSize(roomSize).withHp(200)), 3, view -> {
                    Picture picture = new ScoundrelIllustrator().draw(view).get(0);
                    PictureLabels.assertTextIsInside(picture);
                    assertThat(PictureLabels.texts(picture))
                            .filteredOn(text -> text.matches("(Monster|Weapon|Potion) \\d+"))
                            .hasSameSizeAs(view.room());
                });
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void dungeonCardsShowsTheHeroInHisCellAndTheFloorsProgress(long seed) {
        PictureLabels.eachView(DungeonCards.game(DungeonCardsRules.expanded()), seed, view -> {
            Picture picture = new DungeonCardsIllustrator().draw(view).get(0);
            PictureLabels.assertTextIsInside(picture);
            assertThat(PictureLabels.texts(picture))
                    .contains(view.hp() + " / " + view.maxHp(), "Exit: " + Math.min(view.steps(), 15) + "/15");
            assertThat(PictureLabels.labels(picture))
                    .filteredOn(label -> label.text().matches("Hero|Fallen hero|Winner"))
                    .singleElement()
                    .matches(label -> (int) (3 * label.x() / picture.width())
                            == view.hero().column());
        });
    }

    @Test
    void aWonGameOfDungeonCardsEndsAsAWin() {
        List<String> last = new ArrayList<>();
        PictureLabels.eachView(DungeonCards.game(DungeonCardsRules.expanded().withGoalFloor(2)), 1, view -> {
            last.clear();
            last.addAll(
                    PictureLabels.texts(new DungeonCardsIllustrator().draw(view).get(0)));
        });
        assertThat(last).contains("Winner").anyMatch(text -> text.startsWith("Won at floor 2"));
        assertThat(last).doesNotContain("Fallen hero").noneMatch(text -> text.endsWith(" of 2"));
    }

    @Test
    void everyKindOfCardHasAnEmblemOfItsOwn() {
        assertThat(Arrays.stream(CardKind.values())
                        .map(kind ->
                                CardIcons.of(kind, Drawing.WHITE, Drawing.DARK).toPicture("", 1, 1)))
                .doesNotHaveDuplicates();
    }

    @Test
    void longTextIsWrappedOrShortenedToFit() {
        assertThat(Drawing.wrap("Defeat twelve monsters before the torch burns out", 12, 120))
                .hasSizeGreaterThan(1)
                .allMatch(line -> Drawing.width(line, 12) <= 120);
        assertThat(Drawing.fit("🐉".repeat(40), 12, 60)).isEqualTo("🐉🐉🐉🐉…");
        assertThat(Drawing.fit("Rat", 12, 60)).isEqualTo("Rat");
    }

    @Test
    void scoundrelShowsWrittenCardsThePackAndTheQuestion() {
        var town = ScoundrelRules.official().withFile(Path.of("../examples/rules/scoundrel-town.yaml"));
        var match = Scoundrel.game(town.withStackedDeck(Card.parseAll("QD JH joker 17C")))
                .start(1);
        match.playText("use QD");
        match.playText("use JH");
        Picture picture = new ScoundrelIllustrator().draw(match.view()).get(0);
        PictureLabels.assertTextIsInside(picture);
        assertThat(PictureLabels.texts(picture))
                .contains("Merchant", "Monster 17", "Pack", "Shield", "Value 3")
                .anyMatch(text -> text.startsWith("Flask asks:"));
    }
}
