package io.dungeonsim.scoundrel.internal.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.input.Node;
import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedState;
import org.junit.jupiter.api.Test;

class ScriptedPracticeTest {
    private static final String CHANCE_AT_EVERY_MOVE = """
            player.hp: 1000
            house-rules.luck.triggers:
              - {on: card-played, do: {chance: {one-in: 2, success: {draw: 1}, failure: {bury: strongest monster}}}}
            """;

    @Test
    void practiceStopsWhenItsTrialsRunOutAndGoesOnWhenGivenMore() {
        var type = Scoundrel.type();
        var game = type.compile(type.schema().defaults().withChanges(Node.parse(CHANCE_AT_EVERY_MOVE, "luck.yaml")));
        ScriptedRules rules = ((ScriptedState) game.newState()).rules();
        ScriptedPractice practice = new ScriptedPractice(
                rules, new NetworkJudge(rules, ValueNetwork.trained().newScorer(), WrittenInputs.prior()));

        for (int round = 0; round < 2; round++) {
            practice.allowTrials(100);
            assertThat(practice.play(round, explored -> {})).isFalse();
            assertThat(practice.moves()).isOne();
            assertThat(practice.hasTrialsLeft()).isFalse();
        }
    }
}
