package io.dungeonsim.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
    private static final RuleGroup MONSTER = new RuleGroup()
            .required("hp", RuleType.integer(1, 50), "hit points")
            .key("name", RuleType.text(), "", "printed name")
            .key("tags", RuleType.list(RuleType.word(), 0, 5), List.of(), "kinds")
            .key("tactics", RuleType.tree("a list of effects"), List.of(), "what it does");
    private static final RuleSchema SCHEMA = RuleSchema.builder(new RuleGroup()
                    .key("player.hp", RuleType.integer(1, 99), 20, "hit points")
                    .key("player.may-flee", RuleType.flag(), true, "whether fleeing is allowed")
                    .key("rounding", RuleType.choice(RoundingMode.class), RoundingMode.DOWN, "how halves round")
                    .key("monsters.discard", RuleType.choice("any", "own-first"), "any", "which card goes")
                    .table("monsters", MONSTER, "The monsters"))
            .content(Node.parse("monsters: {cave-bear: {hp: 2, tags: [animal], tactics: [{claw: {damage: 2}}]}}", ""))
            .preset("hard", "less health", "player.hp=10", "rounding=half-up")
            .build();
    private static final Rules DEFAULTS = SCHEMA.defaults();

    private static Rules file(String yaml) {
        return DEFAULTS.withChanges(Node.parse(yaml.replace("|", "\n"), "a.yaml"));
    }

    @Test
    void laterLayersWinAndLeaveTheRestAlone() {
        Rules rules = DEFAULTS.withPreset("HARD").with("player.hp", 12);
        assertThat(rules.integer("player.hp")).isEqualTo(12);
        assertThat(rules.choice("rounding", RoundingMode.class)).isEqualTo(RoundingMode.HALF_UP);
        assertThat(rules.changesFrom(DEFAULTS)).isEqualTo(Map.of("player.hp", "12", "rounding", "half-up"));
        assertThat(DEFAULTS.integer("player.hp")).isEqualTo(20);
    }

    @Test
    void anIdChangesOneFieldAndANewIdAddsAnEntry() {
        Rules rules = DEFAULTS.with("monsters.cave-bear.hp", 3).with("monsters.imp.hp", 1);
        assertThat(rules.ids("monsters")).containsExactly("cave-bear", "imp");
        assertThat(rules.texts("monsters.cave-bear.tags")).containsExactly("animal");
        assertThat(rules.texts("monsters.imp.tags")).isEmpty();
    }

    @Test
    void aMisspeltIdIsCaughtAsAnIncompleteEntry() {
        assertThatThrownBy(() -> file("monsters:|  cave-baer:|    name: Bear").ids("monsters"))
                .hasMessage("a.yaml:2: monsters.cave-baer: this new entry lacks hp; did you mean 'cave-bear'?");
    }

    @Test
    void aListReplacesAList() {
        assertThat(DEFAULTS.with("monsters.cave-bear.tags", "Big, RED").texts("monsters.cave-bear.tags"))
                .containsExactly("big", "red");
    }

    @Test
    void aTreeIsReplacedWholeUnlessADottedKeyReachesInside() {
        String key = "monsters.cave-bear.tactics";
        assertThat(DEFAULTS.with(key, "[{bite: 1}]").node(key)).hasToString("[{bite: 1}]");
        assertThat(DEFAULTS.with(key + ".0.claw.damage", 5).node(key)).hasToString("[{claw: {damage: 5}}]");
        assertThatThrownBy(() -> DEFAULTS.with(key + ".1.claw.damage", 5)).hasMessageContaining("a list of 1");
    }

    @Test
    void aMistakeInsideATreeKnowsItsFileLineAndKey() {
        Rules rules = file("monsters:|  cave-bear:|    tactics:|      - claw:|          damage: lots");
        assertThatThrownBy(() -> rules.integer("monsters.cave-bear.tactics.0.claw.damage"))
                .hasMessage("a.yaml:5: monsters.cave-bear.tactics.0.claw.damage: 'lots' is not a number");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "player:|  hp: 9|  may-flee: false",
                "# note||PLAYER:  |  HP: '9'   # nine|  May_Flee: No|",
                "player.hp: \"9\"|player.may-flee: OFF",
                "---|{\"player\": {\"hp\": 9.0, \"may_flee\": false}}|---|",
                "player: {hp: +09, may-flee: false}|monsters:"
            })
    void spellingAndLayoutDoNotMatter(String yaml) {
        assertThat(file(yaml)).isEqualTo(DEFAULTS.with("player.hp", 9).with("player.may-flee", false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            player:|  hpp: 9                > a.yaml:2: unknown key 'player.hpp'; did you mean 'player.hp'?
            may-flee: no                    > did you mean 'player.may-flee'?
            player:|  hp: 2.7               > a.yaml:2: player.hp: '2.7' is not a whole number
            player:|  hp: 1.000             > ambiguous
            player:|  hp: 1,5               > without commas
            player:|  hp: 100               > it must be 1 to 99
            player:|  hp:                   > a.yaml:2: player.hp: a value is missing
            player:|  hp: [1]               > expected a single value
            player: 9                       > set one such as player.hp
            player.hp.max: 9                > unknown key 'player.hp.max'
            player:|  hp: 9|  HP: 8         > a.yaml:3: the key 'hp' is given twice
            player: {hp: 9}|player.hp: 8    > a.yaml:2: player.hp: the key is given twice
            rounding: halfup                > did you mean 'half-up'?
            monsters.discrad: any           > did you mean 'monsters.discard'?
            monsters: {a b: {hp: 1}}        > letters, digits and hyphens
            player: {hp: &x 9}|rounding: *x > a.yaml:2: YAML anchors and aliases are not supported
            player: {hp: 9}|---|rounding: up > a second document
            - player                        > expected keys with values
            """)
    void aMistakeIsNamed(String yaml, String message) {
        assertThatThrownBy(() -> file(yaml))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aKeySetTwiceInOneLayerIsRefused() {
        assertThatThrownBy(() -> DEFAULTS.withSettings(List.of("player.hp=1", "Player.HP=2")))
                .hasMessageContaining("given twice");
    }

    @Test
    void savedRulesReplaceTheDefaultsAndALaterKeyTakesItsDefault() {
        Rules old = SCHEMA.restore(Node.parse("{player: {hp: 7}, monsters: {imp: {hp: 1}}}", ""), 1);
        assertThat(old.ids("monsters")).containsExactly("imp");
        assertThat(old.flag("player.may-flee")).isTrue();
    }

    @Test
    void sparseRulesReadBackAndDoNotChangeWhenAKeyIsAdded() {
        Rules rules = DEFAULTS.with("player.hp", 7);
        assertThat(SCHEMA.restore(rules.toSparseNode(), 1)).isEqualTo(rules);

        RuleGroup keys = new RuleGroup().key("player.hp", RuleType.integer(1, 99), 20, "hit points");
        Rules before = RuleSchema.builder(keys).build().defaults().with("player.hp", 7);
        Rules after = RuleSchema.builder(keys.key("luck.bonus", RuleType.flag(), false, "new"))
                .build()
                .defaults()
                .with("player.hp", 7);
        assertThat(after.toSparseNode()).isEqualTo(before.toSparseNode()).hasToString("{player: {hp: 7}}");
    }

    @Test
    void anOlderRevisionStaysWithItsRules() {
        RuleSchema revised = RuleSchema.builder(new RuleGroup()).revision(3).build();
        assertThat(revised.defaults().revision()).isEqualTo(3);
        assertThat(revised.restore(Node.of(""), 2).with("limits.decisions", 5).revision())
                .isEqualTo(2);
    }

    @Property(tries = 300)
    void rulesSurviveYamlJsonAndSettingsWhateverTextTheyHold(@ForAll("texts") String name) {
        Rules rules = DEFAULTS.with("monsters.imp.hp", 1)
                .with("monsters.imp.name", Node.of(name))
                .with("monsters.imp.tactics", List.of(Map.of("say", List.of(name, name, Map.of("and", name)))))
                .with("monsters.cave-bear.tags", List.of());
        assertThat(DEFAULTS.withChanges(Node.parse(rules.toYaml(), "a.yaml"))).isEqualTo(rules);
        assertThat(SCHEMA.restore(Node.parse(rules.toNode().toJson(), "a.json"), 1))
                .isEqualTo(rules);
        List<String> settings = rules.changesFrom(DEFAULTS).entrySet().stream()
                .map(change -> change.getKey() + "=" + change.getValue())
                .toList();
        assertThat(DEFAULTS.withSettings(settings)).isEqualTo(rules);
    }

    @Property(tries = 2000)
    void anyFileOrSettingGivesRulesOrAClearError(@ForAll("scraps") String text) {
        for (Runnable reading : List.<Runnable>of(
                () -> file(text).ids("monsters"),
                () -> DEFAULTS.withChanges(Node.parse("{" + text, "a.json")),
                () -> DEFAULTS.withSettings(List.of(text)),
                () -> DEFAULTS.key(text))) {
            try {
                reading.run();
            } catch (BadInputException refused) {
                assertThat(refused.getMessage()).hasLineCount(1).hasSizeLessThan(600);
            }
        }
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.oneOf(
                Arbitraries.strings().ofMaxLength(60),
                Arbitraries.strings().ascii().ofMaxLength(4),
                Arbitraries.of("null", "No", "007", "1e3", "-0", "a: b", " pad ", "[x]", "x # y", "\ud83d\udc09"));
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(
                        "player",
                        "hp",
                        "monsters",
                        "cave-bear",
                        "tactics",
                        "tags",
                        "0",
                        "9",
                        ".",
                        ": ",
                        "=",
                        "|",
                        "  ",
                        "\t",
                        "- ",
                        "[",
                        "]",
                        "{",
                        "}",
                        ",",
                        "\"",
                        "'",
                        "&a ",
                        "*a",
                        "!!binary ",
                        "!!int ",
                        "? ",
                        "#",
                        "---",
                        "<<",
                        "\0",
                        "\\",
                        "%",
                        "~",
                        "\u00e9")
                .list()
                .ofMaxSize(14)
                .map(scraps -> String.join("", scraps));
    }
}
