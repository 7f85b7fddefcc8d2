package io.dungeonsim.cli;

import static io.dungeonsim.cli.Invocation.run;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.input.Node;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
    @ParameterizedTest
    @ValueSource(strings = {"scoundrel", "dungeoncards", "ashardalon"})
    void eachFormatListsEveryWordWithItsExample(String game) {
        List<Node> words = run("rules", game, "--words", "--format=json")
                .json()
                .get("words")
                .items();
        String text = run("rules", game, "--words").succeeds();
        String csv = run("rules", game, "--words", "--format=csv").succeeds();

        assertThat(csv).startsWith("kind,word,description,example\n").hasLineCount(words.size() + 1);
        assertThat(text.contains("has no written effects")).isEqualTo(words.isEmpty());
        for (Node word : words) {
            assertThat(text)
                    .contains(
                            word.get("description").text(), word.get("example").text());
            assertThat(csv)
                    .contains("\n" + word.get("kind").text() + ","
                            + word.get("word").text() + ",");
        }
    }
}
