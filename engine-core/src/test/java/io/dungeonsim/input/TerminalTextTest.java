package io.dungeonsim.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TerminalTextTest {
    @Test
    void controlCharactersAndDirectionOverridesAreShown() {
        assertThat(TerminalText.line("\0a\u001b\r\n\t\u007f\u009b\u202e\u2066z"))
                .isEqualTo("\\u0000a\\u001b\\u000d\\u000a\\u0009\\u007f\\u009b\\u202e\\u2066z");
    }

    @Test
    void severalLinesKeepTheirLayout() {
        assertThat(TerminalText.lines("a\tb\nc\rd")).isEqualTo("a\tb\nc\\u000dd");
    }

    @Test
    void ordinaryTextAndEscapedTextAreUnchanged() {
        String text = "caf\u00e9 \uD83E\uDDD9\u200d\u2640 \u05d0 C:\\rules \\u001b";
        assertThat(TerminalText.line(text)).isEqualTo(text);
    }

    @Test
    void noErrorMessageCarriesAnEscapeCode() {
        assertThat(new BadInputException("cannot read a\u001b[2J")).hasMessage("cannot read a\\u001b[2J");
    }
}
