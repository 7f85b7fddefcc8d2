package io.dungeonsim.ashardalon.internal.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.effect.Values;
import io.dungeonsim.game.Word;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordListTest {
    private static List<String> listed(Word.Kind kind) {
        return Ashardalon.type().words().stream()
                .filter(word -> word.kind() == kind)
                .map(Word::name)
                .toList();
    }

    @Test
    void everyWordThatCompilesIsListed() {
        CardCatalog empty = new CardCatalog();
        Node blank = Node.of("");
        CardScope scope =
                new CardScope(empty, null, blank, CardScope.Section.EFFECT, null, new Values(blank), List.of());
        assertThat(listed(Word.Kind.VERB))
                .containsExactlyInAnyOrderElementsOf(scope.grammar().verbs());
        assertThat(listed(Word.Kind.NUMBER))
                .containsExactlyInAnyOrderElementsOf(NumberWords.words().stream()
                        .filter(word -> !word.equals("no"))
                        .toList());
        assertThat(listed(Word.Kind.SELECTOR))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(SelectorNouns.words(empty).stream(), SelectorParser.picksAndFilters().stream())
                                .toList());
        assertThat(listed(Word.Kind.MOMENT))
                .isEqualTo(Stream.of(Trigger.values())
                        .map(moment -> Spelling.fold(moment.name()))
                        .toList());
    }

    @Test
    void everyExampleUsesItsWordAndCompiles() {
        StringBuilder yaml = new StringBuilder("encounters.mine:\n  type: curse\n  triggers:\n");
        for (Word word : Ashardalon.type().words()) {
            assertThat(word.example()).contains(word.name());
            String trigger = switch (word.kind()) {
                case GRAMMAR, VERB -> "{on: would-hit, do: %s}";
                case NUMBER -> "{on: would-hit, if: %s, do: []}";
                case SELECTOR -> "{on: would-hit, do: {with: %s, do: []}}";
                case MOMENT -> "%s";
            };
            yaml.append("    - ").append(trigger.formatted(word.example())).append('\n');
        }
        Rules rules = AshardalonRules.defaults().toRules().withChanges(Node.parse(yaml.toString(), "words.yaml"));
        assertThat(Ashardalon.type().compile(rules).findCard("mine")).isPresent();
    }
}
