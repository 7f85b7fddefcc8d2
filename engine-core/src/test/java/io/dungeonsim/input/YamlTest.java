package io.dungeonsim.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlTest {
    private static final String DRAGON = "\uD83D\uDC09";

    @Test
    void anEmojiMayLieAcrossTheEdgeOfTheParsersBuffer() {
        for (int edge : new int[] {1024, 2048, 4096}) {
            for (int length = edge - 12; length < edge + 4; length++) {
                String name = "x".repeat(length) + DRAGON + DRAGON;
                assertThat(parse("name: " + name).get("name").text()).isEqualTo(name);
                assertThat(parse("#" + name + "\nhp:\t12")).hasToString("{hp: 12}");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a:\t\n  b: [1, 2]",
                "a:\n  b:\t[1,\t2]\t\n",
                "a:\n  \t\t # why\n \t\t \n  b: [1, 2]\n  \t",
                "a:\n\t\n  b: [1, 2]\n\t",
                "\t\na:\t# why\n\t# because\n  b\t: [1, 2]\t# so",
                "a:\n  b:\n    -\t1\t\n \t \n    - \t'2'\t",
                "a: {\n\tb: [\n\t\t1,\n\t\t2\n\t]\n}",
                "{\n\t\"a\":\t{\"b\": [1, 2]}\n}",
                "---\t\n# " + DRAGON + DRAGON + "\na:\n  b:\t\t[1, 2]"
            })
    void aTabThatOnlySeparatesIsASpace(String text) {
        assertThat(parse(text)).hasToString("{a: {b: [1, 2]}}");
    }

    @Test
    void aTabInsideAValueIsKept() {
        Node node = parse("# " + DRAGON + DRAGON + "\nplain:\ta\tb\nsingle:\t'\ta:\tb\t'\ndouble:\t\"a\t#b\"\n"
                + "block:\t|\t# why\n  a:\tb\t\n  \tc\n  \t\n  d\n\t\nlast:\t1");
        assertThat(node.get("plain").text()).isEqualTo("a\tb");
        assertThat(node.get("single").text()).isEqualTo("\ta:\tb\t");
        assertThat(node.get("double").text()).isEqualTo("a\t#b");
        assertThat(node.get("block").text()).isEqualTo("a:\tb\t\n\tc\n\t\nd\n");
        assertThat(node.get("last").text()).isEqualTo("1");
    }

    @Test
    void aBlockMayStartWithATab() {
        assertThat(parse("a: |\n  \tb\n  c:\td\ne:\t1").get("a").text()).isEqualTo("\tb\nc:\td\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a:\n\tb: 1",
                "a:\t\n\t- 1",
                "a:\n \tb: 1\n",
                "a: 1\n\tb: 2",
                "a:\n  \t- 1\n  - 2",
                "a:\n\tb: 1\n    c: 2",
                "a: |\n\tb"
            })
    void aTabThatIndentsIsRefusedWithItsLine(String text) {
        assertThatThrownBy(() -> parse(text)).hasMessage("a.yaml:2: not valid YAML: indent with spaces, not tabs");
    }

    @Test
    void anotherMistakeIsNotBlamedOnAHarmlessTab() {
        assertThatThrownBy(() -> parse("a:\t1\n\t\nb:\t'open"))
                .hasMessageStartingWith("a.yaml:3")
                .hasMessageNotContaining("tabs");
    }

    @Test
    void anEscapeCodeIsKeptInAValueAndShownInAMessage() {
        Node node = parse("\"k\\e\": \"Q\\e[2J\\u009b\\u202e\"").get("k\u001b");
        assertThat(node.text()).isEqualTo("Q\u001b[2J\u009b\u202e");
        assertThatThrownBy(node::flag)
                .hasMessage("a.yaml:1: k\\u001b: 'Q\\u001b[2J\\u009b\\u202e' is not true or false");
    }

    @Test
    void aRawControlCharacterIsRefusedWithItsLine() {
        assertThatThrownBy(() -> parse("a: 1\nb: Q\u001b[2J"))
                .hasMessage("a.yaml:2: not valid YAML: it holds the control character \\u001b");
    }

    private static Node parse(String text) {
        return Node.parse(text, "a.yaml");
    }
}
