package io.dungeonsim.displays.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.display.MapFocus;
import io.dungeonsim.display.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AshardalonPicturesTest {
    private static void eachView(int adventure, Consumer<AshardalonView> check) {
        var rules = AshardalonRules.defaults().with("adventure", adventure).with("party.heroes", "quinn,vistra");
        PictureLabels.eachView(Ashardalon.game(rules), 1, check);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 6, 12})
    void thePanelsShowTheActiveHeroThenThePartyTheOthersAndEachFigure(int adventure) {
        eachView(adventure, view -> {
            List<Picture> pictures = new AshardalonIllustrator().draw(view);
            assertThat(pictures).hasSize(3 + view.heroes().size()).allSatisfy(PictureLabels::assertTextIsInside);
            assertThat(PictureLabels.texts(pictures.get(2)))
                    .containsSequence(view.surges() + "", "Surges", view.experience() + "", "Experience");
            for (AshardalonView.Hero hero : view.heroes()) {
                assertThat(PictureLabels.texts(pictures.get(hero.id().number() == view.activeSeat() ? 1 : 3)))
                        .contains(hero.card().name(), hero.hp() + " / " + hero.maxHp() + " HP");
            }
            assertThat(PictureLabels.texts(pictures.get(pictures.size() - 1)))
                    .filteredOn(text -> text.contains(" HP · AC "))
                    .hasSameSizeAs(view.figures());
        });
    }

    @Test
    void aHeroStandsWhereTheMapsNumbersSay() {
        eachView(1, view -> view.heroes().get(0).square().ifPresent(square -> assertAt(view, "Q", square)));
    }

    @Test
    void theFocusIsOnTheMonsterThatAQuestionIsAbout() {
        List<Square> followed = new ArrayList<>();
        eachView(
                2,
                view -> monsterInQuestion(view).ifPresent(monster -> {
                    MapFocus focus = DungeonMap.focus(view);
                    followed.add(new Square((int) Math.floor((focus.x() - focus.originX()) / focus.squareSize()), (int)
                            Math.floor((focus.y() - focus.originY()) / focus.squareSize())));
                    assertThat(followed).endsWith(monster.square());
                }));
        assertThat(followed).isNotEmpty();
    }

    private static Optional<AshardalonView.Figure> monsterInQuestion(AshardalonView view) {
        return view.prompt()
                .flatMap(AshardalonView.Prompt::figure)
                .flatMap(id -> view.figures().stream()
                        .filter(figure -> figure.id().equals(id))
                        .findFirst());
    }

    @Test
    void everyTileTokenAndFigureIsAlsoAPieceOfItsOwnSize() {
        eachView(5, view -> {
            var pieces = new AshardalonIllustrator().pieces(view);
            view.tiles()
                    .forEach(tile ->
                            assertThat(pieces).containsKeys("tile " + tile.position(), "openings " + tile.position()));
            view.tokens()
                    .forEach(token -> assertThat(pieces)
                            .containsKey("token " + token.card().id()));
            view.heroes()
                    .forEach(hero -> assertThat(pieces).containsKeys("figure " + hero.id(), "downed " + hero.id()));
            view.figures()
                    .forEach(figure -> assertThat(pieces)
                            .hasEntrySatisfying(
                                    "figure " + figure.id(),
                                    piece -> assertThat(piece.width()).isEqualTo(figure.size() * TileDrawing.SQUARE)));
        });
    }

    private static void assertAt(AshardalonView view, String piece, Square square) {
        List<PictureLabels.Label> labels = PictureLabels.labels(DungeonMap.draw(view));
        // The column numbers are drawn first, and the row numbers next.
        double top = labels.get(0).y();
        PictureLabels.Label column =
                first(labels.stream().filter(label -> label.y() == top).toList(), square.x() + "");
        PictureLabels.Label row =
                first(labels.stream().filter(label -> label.y() != top).toList(), square.y() + "");
        assertThat(first(labels, piece).x()).isCloseTo(column.x(), within(3.0));
        assertThat(first(labels, piece).y()).isCloseTo(row.y(), within(3.0));
        if (view.activeSeat() == 0 && monsterInQuestion(view).isEmpty()) {
            MapFocus focus = DungeonMap.focus(view);
            assertThat(focus.x())
                    .isEqualTo(column.x())
                    .isEqualTo(focus.originX() + (square.x() + 0.5) * focus.squareSize());
            assertThat(focus.y()).isCloseTo(row.y(), within(3.0));
        }
    }

    private static PictureLabels.Label first(List<PictureLabels.Label> labels, String text) {
        return labels.stream()
                .filter(label -> label.text().equals(text))
                .findFirst()
                .orElseThrow();
    }
}
