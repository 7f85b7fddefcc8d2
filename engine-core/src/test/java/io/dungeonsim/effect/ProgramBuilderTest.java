package io.dungeonsim.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.game.Word;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.Rules;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramBuilderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            effect: {damge: 1}                       | effect.damge: unknown key 'damge'; did you mean 'damage'?
            effect: {note: livs + 1}                 | effect.note: unknown word 'livs'; did you mean 'lives'?
            effect: {slay: weakest monstr}           | effect.slay: unknown word 'monstr'; did you mean 'monster'?
            effect: {slay: weakest}                  | effect.slay: a noun is missing, such as self, target, monster
            effect: {slay: self monster}             | effect.slay: 'monster' is a second noun; a selector has one
            effect: {add: {hpp: 1}}                  | effect.add.hpp: unknown number 'hpp'; did you mean 'hp'?
            effect: {set: {turn: 1}}                 | effect.set.turn: 'turn' cannot be changed
            effect: {add: 1}                         | effect.add: give numbers with amounts, as in {hp: 1}
            effect: {add: {who: self, hp: 1}}        | effect.add.hp: unknown number of a card 'hp'; choose from value
            effect: {note: hp +}                     | effect.note: a number is missing after '+'
            effect: {note: hp + * 2}                 | effect.note: a number is missing before '*'
            effect: {note: (hp + 1}                  | effect.note: ')' is missing after '1'
            effect: {note: hp 1}                     | effect.note: '1' does not belong here
            effect: {note: hp < 3 and hp > 1}        | effect.note: there is no 'and'; list the parts
            effect: {note: monster or (hp > 1)}      | effect.note: there is no 'or'; list the parts under 'any'
            effect: {note: 1d6 + 1}                  | effect.note: a number cannot be a roll such as '1d6'
            effect: {note: hp == 1}                  | effect.note: write '=' for '=='
            effect: {note: value of random monster}  | effect.note: one and random cannot be used here
            effect: {note: $cost}                    | effect.note: unknown value 'cost'; there are none
            effect: {note: 1, damage: 1}             | effect: one effect has one verb; make a list of note and damage
            effect: {note: 1, else: []}              | effect.else: an else needs an if beside it
            effect: note                             | effect: an effect is a verb with a value
            triggers: [{on: hrt, do: []}]            | triggers.0.on: unknown value 'hrt'; did you mean 'hurt'?
            triggers: [{on: hurt, iff: hp, do: []}]  | triggers.0.iff: unknown key 'iff'; did you mean 'if'?
            values: {cost: 1}                        | values.cost: no effect of this card uses $cost
            """)
    void aMistakeIsRefusedWithItsFileLineAndNearestWord(String line, String message) {
        assertThatThrownBy(() -> Row.compile("counters: {lives: 1}\ncards:\n  it:\n    " + line))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("row.yaml:4: cards.it." + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {if: hp >= 5, may: [{add: {hp: -$n}}, {note: 3}]}      | If hp is at least 5, you may lower hp by 2, then note 3.
            {if: [big monster, no turn], note: $n, else: {note: 1}} | If there is any big monster and turn is 0, note 2; otherwise note 1.
            {repeat: $n, do: [{set: {value: 1}}, {note: monster}]} | (set its value to 1, then note the count of monster) 2 times.
            {choose: {a: {note: (hp + $n) * 2}, b: []}}            | Choose a (note (hp + 2) * 2) or b (do nothing).
            {chance: {one-in: $n, success: {slay: one monster}}}   | One time in 2, slay one monster.
            """)
    void aCardWithNoTextIsDescribedInPlainWords(String effect, String text) {
        assertThat(only("{values: {n: 2}, effect: " + effect + "}").text()).isEqualTo(text);
    }

    @Test
    void aTriggerIsDescribedByItsMoment() {
        assertThat(only("{triggers: [{on: hurt, if: amount > 1, optional: true, do: {add: {value: 2}}}]}")
                        .text())
                .isEqualTo("When the hero is hurt and that amount is above 1, you may raise its value by 2.");
    }

    @Test
    void aWrittenTextShowsTheCardsValues() {
        Script card = only("{name: Shop, text: Pay $cost or $5., values: {cost: 7}, effect: {damage: $cost}}");
        assertThat(card.name() + ": " + card.text()).isEqualTo("Shop: Pay 7 or $5.");
    }

    @Test
    void usageSaysAllThatACardMayDo() {
        assertThat(only("{effect: {if: turn, add: {hp: value}}}").usage())
                .isEqualTo(new Usage(Set.of("add"), Set.of("turn", "value"), Set.of("hp"), Set.of(), false, false));
        assertThat(only("{triggers: [{on: hurt, optional: true, do: {slay: random big monster}}]}")
                        .usage())
                .isEqualTo(new Usage(Set.of("slay"), Set.of("big", "monster"), Set.of(), Set.of("hurt"), true, true));
    }

    @Test
    void aHouseRuleIsAPartThatCanBeTakenOut() {
        Rules rules = Row.SCHEMA
                .defaults()
                .withChanges(Node.parse("house-rules: {echo: {triggers: [{on: hurt, do: {note: 1}}]}}", ""));
        Program<Row> program = Row.compile(rules);
        assertThat(program.listens(Row.HURT)).isTrue();
        Program<Row> without = Row.compile(program.houseRuleParts().get(0).removeFrom(rules));
        assertThat(without.listens(Row.HURT)).isFalse();
        assertThat(without.scripts()).isEmpty();
        assertThatThrownBy(() -> Row.compile(rules.with("house-rules.ecko.enabled", false)))
                .hasMessageEndingWith("a house rule needs triggers; did you mean 'echo'?");
    }

    @Test
    void aCounterNeedsANameOfItsOwnAndAnEffectThatUsesIt() {
        assertThatThrownBy(() -> Row.compile("counters: {hp: 1}")).hasMessageContaining("'hp' is already a word");
        assertThat(Row.compile("counters: {lives: 1}").warnings())
                .containsExactly("row.yaml:1: counters.lives: no effect uses this counter");
    }

    @Test
    void eachLayerOfRulesAddsToTheCounters() {
        Rules rules = Row.SCHEMA
                .defaults()
                .withChanges(Node.parse("counters: {lives: 1, keys: 2}", ""))
                .withChanges(Node.parse("counters: {coins: 3, lives: 4}", ""))
                .with("counters.keys", 5);
        assertThat(new Row(Row.compile(rules), 1).runner.counters()).hasToString("{lives=4, keys=5, coins=3}");
        assertThat(Row.SCHEMA.restore(rules.toNode(), 1)).isEqualTo(rules);
    }

    @Test
    void everyWordsExampleCompilesAndUsesIt() {
        assertThat(Row.WORDS.words()).extracting(Word::kind).contains(Word.Kind.values());
        for (Word word : Row.WORDS.words()) {
            assertThat(word.example()).contains(word.name());
            assertThat(Row.compile(Row.using(word)).scripts()).hasSize(1);
        }
    }

    private static Script only(String card) {
        return Row.compile("cards: {it: " + card + "}").scripts().get(0);
    }
}
