package io.dungeonsim.ashardalon.internal.bots.expert;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.Node;
import io.dungeonsim.learning.Experience;
import io.dungeonsim.learning.Model;
import io.dungeonsim.learning.Practice;
import io.dungeonsim.learning.UnfamiliarRules;
import io.dungeonsim.strategy.Strategies;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ExpertDesignTest {
    private static final AshardalonRules OFFICIAL = AshardalonRules.official();

    private static Optional<String> doubt(AshardalonRules rules) {
        return UnfamiliarRules.find(
                Ashardalon.game(rules), Strategies.of(Ashardalon.type()).parse("expert"));
    }

    private static AshardalonRules with(String yaml) {
        return AshardalonRules.of(OFFICIAL.toRules().withChanges(Node.parse(yaml, "test.yaml")));
    }

    @Test
    void thePrintedGameIsFamiliar() {
        assertThat(doubt(AshardalonRules.hard().withAdventure(8).withHeroes("tarak", "heskan", "keyleth")))
                .isEmpty();
    }

    @Test
    void farRulesAreNamedAsUnfamiliar() {
        assertThat(doubt(with("heroes.vistra.hp: 60\nheroes.quinn.hp: 60")))
                .get()
                .asString()
                .contains("far from any");
        assertThat(doubt(with("adventures.monster-hunt.goals: [{when: turn > 9, text: Survive}]")))
                .get()
                .asString()
                .contains("condition");
        assertThat(doubt(with("encounters.unbearable-heat: {copies: 60, values: {damage: 6}}")))
                .get()
                .asString()
                .contains("harsher");
    }

    @Test
    void aPracticeGameDependsOnlyOnItsSeedAndTheWeights() {
        Game<AshardalonMove, AshardalonView, AshardalonEvent> game = Ashardalon.game(OFFICIAL.withAdventure(1));
        Model model = ExpertDesign.INSTANCE.shipped().orElseThrow().model();
        Practice used = ExpertDesign.INSTANCE.newPractice(game, model);
        used.play(1, new Experience());
        Experience second = new Experience();
        Experience fresh = new Experience();
        assertThat(used.play(2, second))
                .isEqualTo(ExpertDesign.INSTANCE.newPractice(game, model).play(2, fresh));
        assertThat(second.size()).isPositive().isEqualTo(fresh.size());
    }
}
