package io.dungeonsim.displays.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.display.Picture;
import io.dungeonsim.display.Shape;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.Strategies;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Finds the texts in a picture, for tests. */
final class PictureLabels {
    private PictureLabels() {}

    /** A text with its place in the picture. */
    record Label(String text, double x, double y) {}

    static List<Label> labels(Picture picture) {
        List<Label> labels = new ArrayList<>();
        collect(picture.shapes(), 0, 0, labels);
        return labels;
    }

    static List<String> texts(Picture picture) {
        return labels(picture).stream().map(Label::text).toList();
    }

    static void assertTextIsInside(Picture picture) {
        assertThat(labels(picture))
                .allMatch(label -> label.x() >= 0 && label.x() <= picture.width())
                .allMatch(label -> label.y() > 0 && label.y() <= picture.height());
    }

    /** Shows each view of a game that greedy plays. */
    static <M, V, E> void eachView(Game<M, V, E> game, long seed, Consumer<V> check) {
        Match<M, V, E> match = game.start(seed);
        Bot<M, V> bot = Strategies.of(game.type()).parse("greedy").newBot(game);
        check.accept(match.view());
        while (!match.isOver()) {
            match.play(bot.choose(match));
            check.accept(match.view());
        }
    }

    private static void collect(List<Shape> shapes, double x, double y, List<Label> labels) {
        for (Shape shape : shapes) {
            if (shape instanceof Shape.Text text) {
                labels.add(new Label(text.text(), x + text.x(), y + text.y()));
            } else if (shape instanceof Shape.Group group) {
                collect(group.shapes(), x + group.x(), y + group.y(), labels);
            }
        }
    }
}
