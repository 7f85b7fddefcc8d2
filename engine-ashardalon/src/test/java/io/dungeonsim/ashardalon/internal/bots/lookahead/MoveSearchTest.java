package io.dungeonsim.ashardalon.internal.bots.lookahead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.ashardalon.Scenario;
import io.dungeonsim.ashardalon.internal.bots.candidates.BotVersion;
import io.dungeonsim.ashardalon.internal.bots.candidates.CandidateGenerator;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardProfiles;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.chance.Rng;
import org.junit.jupiter.api.Test;

class MoveSearchTest {
    /** Values a position by the damage dealt, less the damage taken. */
    private static final class Damage implements Evaluator {
        @Override
        public float value(Position position, boolean finished, int unseenItems) {
            return position.counted(GameMetric.DAMAGE_DEALT) - position.counted(GameMetric.DAMAGE_TAKEN);
        }

        @Override
        public float ending(Position position, boolean won) {
            return won ? 100 : -100;
        }
    }

    /** Returns the value of a power against an Orc Smasher, which has AC 15. */
    private static float value(String action) {
        Position position = Scenario.on("""
                        ########
                        #Va.....
                        #.......
                        ########
                        """)
                .rules("powers: {test: {hero: vistra, type: at-will, use: attack, bonus: 6, damage: 1, action: "
                        + action + "}}")
                .figure('a', "orc-smasher")
                .give("vistra", "test")
                .start()
                .position();
        CompiledRules rules = position.rules;
        MoveSearch search =
                new MoveSearch(new CandidateGenerator(rules, new CardProfiles(rules, BotVersion.TWO)), new Damage());
        search.open(position, new Rng(1));
        return search.value(MoveCode.USE.of(rules.card("test").index()), MoveCode.NONE, MoveSearch.Depth.ANSWERS, 1);
    }

    @Test
    void eachRollIsWeighedByItsExactChance() {
        assertThat(value("{attack: one enemy adjacent}")).isCloseTo(0.6f, within(1e-5f));
        assertThat(value("{attack: {target: one enemy adjacent, rolls: 2}}")).isCloseTo(1.2f, within(1e-5f));
    }

    @Test
    void everyFaceIsTriedWhereTheFaceMatters() {
        // Of the 12 faces that hit, 6 are even.
        assertThat(value("{attack: {target: one enemy adjacent, extra-damage: die-even}}"))
                .isCloseTo(0.9f, within(1e-5f));
    }

    @Test
    void aRareDrawbackAfterTheAttackIsCounted() {
        assertThat(value("[{attack: one enemy adjacent}, {chance: {one-in: 50, success: {damage: {amount: 5}}}}]"))
                .isCloseTo(0.5f, within(1e-5f));
    }

    @Test
    void aChoiceIsWorthItsBestBranch() {
        assertThat(value("{choose: {bleed: {damage: {amount: 1}}, strike: {attack: one enemy adjacent}}}"))
                .isCloseTo(0.6f, within(1e-5f));
    }
}
