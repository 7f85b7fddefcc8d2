package example.delve;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.display.Illustrator;
import org.junit.jupiter.api.Test;

class DelveIllustratorTest {
    @Test
    void theIllustratorIsFoundForDelveAlone() {
        ClassLoader loader = getClass().getClassLoader();
        assertThat(Illustrator.find("delve", loader)).containsInstanceOf(DelveIllustrator.class);
        assertThat(Illustrator.find("chess", loader)).isEmpty();
    }

    @Test
    void thePictureIsDescribedInWords() {
        var view = new DelveState.View(9, 5, 2, 1, 4);
        assertThat(new DelveIllustrator().draw(view).get(0).description())
                .isEqualTo("Gems: 9, traps: 5, camps: 2, banked: 4");
    }
}
