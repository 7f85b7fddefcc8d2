package io.dungeonsim.display;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TextCanvasTest {
    private final TextCanvas canvas = new TextCanvas(8, 2);

    @Test
    void whatFallsOutsideARegionIsDropped() {
        TextCanvas region = canvas.region(2, 1, 3, 5);
        assertThat(region.write(-1, 0, "abcdef", TextStyle.PLAIN)).isEqualTo(5);
        region.write(0, 1, "below", TextStyle.PLAIN);
        canvas.region(20, 0, 3, 1).write(0, 0, "beside", TextStyle.PLAIN);
        assertThat(canvas).hasToString("\n  bcd");
    }

    @Test
    void controlCharactersNeverReachTheTerminal() {
        canvas.write(0, 0, "a\033[2J\nb", TextStyle.PLAIN);
        canvas.write(0, 1, "c\u009b\u202e\177d", TextStyle.PLAIN);
        assertThat(canvas).hasToString("a [2J b\nc   d");
    }

    @Test
    void aClickKeepsItsKeyWhenTextIsWrittenOverIt() {
        TextStyle red = TextStyle.PLAIN.withColour(1).with(TextStyle.Effect.BOLD);
        canvas.region(1, 0, 2, 1).onClick("flee");
        canvas.write(0, 0, "text", red);
        assertThat(canvas.keyAt(2, 0)).contains("flee");
        assertThat(canvas.keyAt(3, 0)).isEmpty();
        assertThat(canvas.styleAt(2, 0)).isEqualTo(red).isNotEqualTo(TextStyle.PLAIN.withColour(1));
    }

    @Test
    void aWrappedLineKeepsItsIndentation() {
        assertThat(TextCanvas.wrap("one\n\n  two three four", 11)).containsExactly("one", "", "  two three", "  four");
        assertThat(TextCanvas.wrap("• one two", 6)).containsExactly("• one", "  two");
    }

    @Property
    void wrappingFitsAndLosesOnlySpaces(
            @ForAll @Chars({'a', 'b', ' ', '\n'}) String text, @ForAll @IntRange(min = 1, max = 12) int width) {
        var lines = TextCanvas.wrap(text, width);
        assertThat(lines).allMatch(line -> line.length() <= width);
        assertThat(String.join("", lines).replace(" ", "")).isEqualTo(text.replaceAll("\\s", ""));
    }
}
