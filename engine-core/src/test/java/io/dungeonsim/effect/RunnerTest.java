package io.dungeonsim.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunnerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 + 3 * 4 - 1                    | 13
            (2 + 3) * -hp                    | -50
            hp/4                             | 2
            -7 / 2                           | -4
            hp % 3                           | 1
            hp / turn + hp % turn            | 0
            hp>=10                           | 1
            hp != 10                         | 0
            no turn                          | 1
            no hp > 3                        | 0
            [hp, turn]                       | 0
            {any: [hp, turn]}                | 1
            {min: [hp, 4, 7]}                | 4
            {max: [turn - 1, turn]}          | 0
            value                            | 1
            monster + big monster            | 6
            value of monster adjacent        | 7
            value of weakest other monster   | 2
            value of monster not big         | 3
            value of monster except self - 1 | 8
            monster adjacent to self         | 2
            value of target                  | 0
            """)
    void aNumberIsWorkedOutAsWritten(String number, int value) {
        assertThat(Row.playing("{note: " + number + "}").notes).containsExactly(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [{note: 1}, [{note: 2}, {note: 3}], {note: 4}]                             | [1, 2, 3, 4]
            {if: hp > 10, note: 1, else: {note: 2}}                                    | [2]
            {repeat: 2, do: [{note: 1}, {repeat: 2, note: 2}]}                         | [1, 2, 2, 1, 2, 2]
            {repeat: -1, note: 1}                                                      | []
            {first: [{if: turn, note: 1}, {if: hp, note: 2}, {note: 3}]}               | [2]
            {with: each big monster, do: [{note: value of target}, {note: 0}]}         | [3, 0, 4, 0]
            [{add: {hp: 2, value: hp}}, {set: {hp: 1}}, {note: hp}, {note: value}]     | [1, 13]
            [{add: {who: monster adjacent, value: value}}, {note: value of monster}]   | [12]
            {choose: {poor: {if: hp < 5, note: 1}, rich: {note: 2}}}                   | [2]
            {may: {if: hp < 5, note: 1}}                                               | []
            {with: monster, do: [{note: value of target}, {slay: big monster}]}        | [3, 1, 2]
            {with: monster, do: [{swap: ends}, {note: value of target}]}               | [3, 2, 1, 4]
            [{slay: self}, {set: {value: 9}}, {note: value of monster}]                | [9]
            """)
    void anEffectRunsAsWrittenAndThenTheTurnGoesOn(String effect, String notes) {
        Row row = Row.playing(effect);
        assertThat(row.notes).hasToString(notes);
        assertThat(row.turn).isEqualTo(1);
    }

    @Test
    void aQuestionHoldsUpTheRestOfTheEffectAndOfTheTurn() {
        Row row = Row.playing("[{may: {note: 1}}, {choose: {a: {note: 2}, b: {note: 3}}}, {slay: one big monster}]");
        assertThat(row.runner.question())
                .contains(new Question("it", "it", "You may note 1.", List.of("accept", "skip")));
        assertThat(row.copy().answer("skip").answer("option a").notes).containsExactly(2);
        row.answer("accept").answer("option b");
        assertThat(row.runner.question().orElseThrow().moves()).containsExactly("option 1", "option 3");
        assertThat(row.turn).isZero();
        row.answer("option 3");
        assertThat(row.notes).containsExactly(1, 3);
        assertThat(row.values).containsExactly(3, 1, 0, 2);
        assertThat(row.turn).isEqualTo(1);
    }

    @Test
    void triggersRunInTheMiddleOfTheEffectThatFiredThem() {
        Row row = Row.under("""
                house-rules:
                  echo: {triggers: [{on: hurt, optional: true, do: {note: amount * 10}}]}
                  only-big: {triggers: [{on: hurt, for: big monster, do: {note: -1}}]}
                cards:
                  it:
                    effect: [{damage: 2}, {note: 0}]
                    triggers: [{on: hurt, do: {note: amount}}, {on: hurt, if: hp > 8, do: {note: -1}}]
                """);
        assertThat(row.notes).containsExactly(2);
        assertThat(row.answer("accept").notes).containsExactly(2, 20, 0);
        assertThat(row.events).containsExactly("trigger it", "trigger house-rules.echo");
    }

    @Test
    void whomAMomentIsAboutIsSettledAsItFires() {
        Row row = Row.under("""
                house-rules: {after: {triggers: [{on: hurt, for: monster, do: {note: 1}}]}}
                cards: {it: {effect: {damage: 1}, triggers: [{on: hurt, do: {slay: self}}]}}
                """);
        assertThat(row.values[1]).isZero();
        assertThat(row.notes).containsExactly(1);
    }

    @Test
    void aMomentThatNoLongerHoldsPassesOverItsOtherTriggers() {
        Row row = Row.under("""
                counters: {lives: 1, charms: 1}
                house-rules:
                  life: {triggers: [{on: would-die, if: lives, do: [{add: {lives: -1}}, {set: {hp: 5}}]}]}
                  charm: {triggers: [{on: would-die, if: charms, do: [{add: {charms: -1}}, {set: {hp: 1}}]}]}
                cards: {it: {effect: {damage: 20}}}
                """);
        assertThat(row.runner.counters()).isEqualTo(Map.of("lives", 0, "charms", 1));
        assertThat(row.events).containsExactly("trigger house-rules.life", "lives 1 to 0");
        assertThat(row.play().hp).isEqualTo(1);
        assertThat(row.play().dead).isTrue();
        assertThat(row.turn).isEqualTo(2);
        row.runner.reset(1);
        assertThat(row.runner.counter(0)).isEqualTo(1);
    }

    @Test
    void chanceIsFairAndAFunctionOfTheSeed() {
        Program<Row> program = Row.compile(
                "cards: {it: {effect: [{chance: {one-in: 4, success: {set: {hp: 1}}}}, {slay: random big monster}]}}");
        List<Row> rows = LongStream.range(0, 2000)
                .mapToObj(seed -> new Row(program, seed).play())
                .toList();
        assertThat(rows.stream().filter(row -> row.hp == 1).count()).isBetween(440L, 560L);
        assertThat(rows.stream().filter(row -> row.values[2] == 0).count()).isBetween(930L, 1070L);
        for (int seed = 0; seed < 20; seed++) {
            Row resampled = new Row(program, -1);
            resampled.runner.resample(seed);
            assertThat(resampled.play().values).isEqualTo(rows.get(seed).values);
            assertThat(resampled.runner.draws()).isEqualTo(2);
        }
    }

    @Test
    void aSavedRunnerGoesOnFromWhereItWas() {
        Row row = Row.under("counters: {n: 0}\ncards: {it: {effect: {repeat: 2, may: [{add: {n: 1}}, {note: n}]}}}");
        int[] saved = row.runner.save();
        assertThat(row.answer("skip").runner.save()).isNotEqualTo(saved);
        row.answer("accept").runner.restore(saved);
        assertThat(row.answer("accept").answer("accept").notes).containsExactly(1, 1, 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {effect: {damage: 0}, triggers: [{on: hurt, do: {damage: 0}}]} | the effects of 'it' never end
            {effect: {repeat: 1000, do: {repeat: 1000, do: []}}}           | the effects of 'it' never end
            {effect: {repeat: 99, add: {hp: hp}}}    | the effects of 'it' grow without bound: 'hp' is beyond 1000000
            {effect: {repeat: 99, add: {n: n - 2}}}  | the effects of 'it' grow without bound: 'n' is beyond -1000000
            {effect: {note: hp * 100000 * 100000}}   | the effects of 'it' grow without bound: 'hp * 100000 * 100000'
            """)
    void effectsWithoutEndOrBoundStopAndNameTheCard(String card, String message) {
        assertThatThrownBy(() -> Row.under("counters: {n: 1}\ncards: {it: " + card + "}"))
                .isInstanceOf(RunawayEffectException.class)
                .hasMessageStartingWith(message);
    }
}
