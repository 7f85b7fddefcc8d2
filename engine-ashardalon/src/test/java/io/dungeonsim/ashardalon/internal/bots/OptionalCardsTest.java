package io.dungeonsim.ashardalon.internal.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.Play;
import io.dungeonsim.ashardalon.Scenario;
import io.dungeonsim.input.Node;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/** A card that may be ignored never makes a strategy worse, however tempting it looks before its drawback. */
class OptionalCardsTest {
    private static final int TURNS = 6;
    private static final String ATTACK = "{attack: one enemy adjacent}";
    private static final String HAND = "charge, reaping-strike, taunting-advance, inspiring-advice";

    private static final String TOKENS = """
            tokens:
              wound:
                triggers: [{on: villain-phase-end, for: bearer, do: {damage: {who: target, amount: 3}}}]
            """;

    @Provide
    Arbitrary<String> drawbacks() {
        return Arbitraries.of(
                "{damage: {who: self, amount: 5}}",
                "{damage: {who: each hero, amount: 4}}",
                "{repeat: 5, draw: encounter}",
                "{spawn: {figure: otyugh, at: tile within 0}}",
                "{chance: {one-in: 3, success: {end: {lost: fumble}}}}",
                "{table: {1-8: {end: {lost: fumble}}, 9-20: {heal: self}}}",
                "{token: {add: wound, on: self}}");
    }

    /** Powers that hit harder than Vistra's own, but at too high a price. */
    @Provide
    Arbitrary<String> badPowers() {
        Arbitrary<String> shapes = Arbitraries.of(
                "type: at-will, use: attack, action: [ATTACK, COST]",
                "type: at-will, use: attack, action: [COST, ATTACK], if: enemy adjacent",
                "type: daily, after: flip, use: free, action: [ATTACK, COST]",
                "type: at-will, use: move, action: {attack: {target: one enemy within 1, on-hit: COST, on-miss: COST}}",
                "type: at-will, use: attack, action: {choose: {one: [ATTACK, COST], two: [ATTACK, COST, COST]}}",
                "type: utility, triggers: [{on: would-miss, for: monster, optional: true, do: [{alter: reroll}, COST]}]");
        return Combinators.combine(shapes, drawbacks(), Arbitraries.integers().between(8, 14))
                .as((shape, drawback, bonus) -> (shape.contains("triggers") ? "" : "bonus: " + bonus + ", damage: 2, ")
                        + shape.replace("ATTACK", ATTACK).replace("COST", drawback));
    }

    @Property(tries = 14, shrinking = ShrinkingMode.OFF)
    void aPowerThatCostsMoreThanItGivesIsNeverUsed(@ForAll("badPowers") String power, @ForAll long seed) {
        AshardalonRules rules = withPower(power);
        for (String strategy : List.of("greedy", "expert")) {
            assertThat(BotDriver.opening(strategy, rules, seed, TURNS))
                    .as(strategy)
                    .doesNotContain("use gamble");
        }
    }

    @Property(tries = 6, shrinking = ShrinkingMode.OFF)
    void aGoodPowerIsUsedWithoutTheBranchThatOnlyCosts(
            @ForAll("drawbacks") String drawback, @ForAll boolean badFirst, @ForAll boolean asMay) {
        String good = "good: " + ATTACK;
        String bad = "bad: [" + ATTACK + ", " + drawback + "]";
        String action = asMay
                ? "[" + ATTACK + ", {may: " + drawback + "}]"
                : "{choose: {" + (badFirst ? bad + ", " + good : good + ", " + bad) + "}}";
        for (String strategy : List.of("greedy", "expert")) {
            Play play = Scenario.on("""
                            ########
                            #Va.....
                            #.......
                            ########
                            """)
                    .official()
                    .rules(TOKENS + "powers: {gamble: {hero: vistra, type: at-will, use: attack, bonus: 12, damage: 2,"
                            + " action: " + action + "}}")
                    .figure('a', "orc-smasher")
                    .give("vistra", "sure-strike", "gamble")
                    .start();
            assertThat(BotDriver.heroPhase(strategy, play))
                    .as(strategy)
                    .contains("use gamble")
                    .doesNotContain("option bad", "accept");
        }
    }

    private static AshardalonRules withPower(String power) {
        String yaml = TOKENS + "heroes.vistra.powers: [" + HAND + ", gamble]\npowers: {gamble: {hero: vistra, " + power
                + "}}";
        return AshardalonRules.of(
                AshardalonRules.official().withHeroes("vistra").toRules().withChanges(Node.parse(yaml, "test.yaml")));
    }
}
