package io.dungeonsim.effect;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.testing.Mutations;
import io.dungeonsim.testing.RandomEffects;
import org.junit.jupiter.api.Test;

class GeneratedEffectsTest {
    @Test
    void mostGeneratedEffectsPlayAndACopyGoesOnAlike() {
        int played = 0;
        int questions = 0;
        for (int seed = 0; seed < 400; seed++) {
            Row row = new Row(Row.compile(rules(seed)), seed);
            Rng player = new Rng(seed);
            try {
                row.play();
                for (int move = 0; move < 50 && row.runner.isAsking(); move++, questions++) {
                    String answer =
                            player.pick(row.runner.question().orElseThrow().moves());
                    Row copy = row.copy();
                    assertThat(row.answer(answer).runner.save())
                            .isEqualTo(copy.answer(answer).runner.save());
                    assertThat(row.notes).isEqualTo(copy.notes);
                }
                played++;
            } catch (RunawayEffectException stopped) {
                assertThat(stopped).hasMessageMatching("the effects of '(it|house-rules.rule)' .*");
            }
        }
        assertThat(played).isGreaterThan(300);
        assertThat(questions).isGreaterThan(100);
    }

    @Test
    void anyTextIsCompiledOrRefused() {
        int compiled = 0;
        int refusedByTheGrammar = 0;
        for (int seed = 0; seed < 2000; seed++) {
            Mutations mutations = new Mutations(seed);
            String text = mutations.withFragment(rules(seed));
            try {
                Row.compile(seed % 2 == 0 ? text : mutations.withFragment(text));
                compiled++;
            } catch (BadInputException refused) {
                assertThat(refused).hasMessageStartingWith("row.yaml");
                refusedByTheGrammar += refused.getMessage().matches("(?s).*\\.(effect|triggers)[.:].*") ? 1 : 0;
            }
        }
        assertThat(compiled).isGreaterThan(20);
        assertThat(refusedByTheGrammar).isGreaterThan(400);
    }

    private static String rules(long seed) {
        RandomEffects effects = new RandomEffects(seed).changing("hp", "value", "lives");
        Row.WORDS.words().forEach(word -> effects.add(word.kind(), word.name(), word.example()));
        return "counters: {lives: 1}\nhouse-rules: {rule: {triggers: " + effects.triggers()
                + "}}\ncards: {it: {effect: " + effects.effect() + "}}";
    }
}
