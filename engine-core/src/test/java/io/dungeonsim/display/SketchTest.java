package io.dungeonsim.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class SketchTest {
    private static Picture coin(Paint paint, Lettering lettering) {
        Sketch coin = new Sketch().disc(0, 0, 9, paint).text(0, 4, "5", lettering);
        return new Sketch().place(10, 10, coin, "five gold").toPicture("a coin", 20, 20);
    }

    @Test
    void picturesAreEqualOnlyWhenTheyLookTheSame() {
        Paint gold = Paint.fill(0xffcc00);
        Lettering black = Lettering.of(12, 0);
        assertThat(coin(gold, black))
                .isEqualTo(coin(Paint.fill(0xffcc00), Lettering.of(12, 0)))
                .hasSameHashCodeAs(coin(Paint.fill(0xffcc00), Lettering.of(12, 0)))
                .isNotIn(
                        coin(gold.withDashes(), black),
                        coin(gold.withOpacity(0.5), black),
                        coin(gold.withLine(0, 1), black),
                        coin(gold, black.withBold()),
                        coin(gold, black.withAnchor(Lettering.Anchor.END)));
    }

    @Test
    void aPlacedSketchDoesNotChangeAfterwards() {
        Sketch part = new Sketch().disc(0, 0, 1, Paint.fill(0));
        Sketch whole = new Sketch().place(0, 0, part);
        Picture before = whole.toPicture("dot", 2, 2);
        part.disc(1, 1, 1, Paint.fill(0));
        assertThat(whole.toPicture("dot", 2, 2)).isEqualTo(before);
    }

    @Test
    void whatCannotBeDrawnIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Paint.fill(0xff112233));
        assertThatIllegalArgumentException().isThrownBy(() -> new Sketch().line(Paint.line(0, 1), 1, 2, 3));
        assertThatIllegalArgumentException().isThrownBy(() -> new Sketch().toPicture("nothing", 0, 10));
    }
}
