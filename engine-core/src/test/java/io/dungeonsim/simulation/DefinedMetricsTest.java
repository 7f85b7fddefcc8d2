package io.dungeonsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.game.Metric;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.toy.Lottery;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefinedMetricsTest {
    private static final EventArm<String, Integer> PLAIN =
            EventArm.of(Lottery.game("charms.owl.bonus=1"), Lottery.random());
    private static final List<String> DEFINITIONS = List.of(
            "waits=count(waited)",
            "drawn=sum(ticket-drawn.ticket)",
            "even = SUM( TicketDrawn.ticket:even=true )",
            "high=count(ticket-drawn:ticket>=5000,even=false)",
            "owls=count(~charm=owl)");
    private static final List<String> CONDITIONS = List.of(
            "outcome!=won,lost",
            "cause=odd",
            "ticket=10..5000",
            "event=charm-used:charm=owl",
            "event!~waited",
            "count(ticket-drawn:ticket<9,even=true)>=1",
            "count(~owl)=0..2");
    private static final List<String> PIECES = List.of(
            "=",
            "<",
            ">",
            "!",
            "~",
            "(",
            ")",
            ":",
            ",",
            ".",
            "..",
            " ",
            "\n",
            "\n\n",
            "\u0085",
            "\u0000",
            "-",
            "_",
            "0",
            "99999999999",
            "1e999999999",
            "İ",
            "count",
            "sum",
            "event",
            "ticket",
            "charm",
            "even",
            "waited",
            "decisions");

    private static Arm arm(List<String> definitions) {
        DefinedMetrics defined = DefinedMetrics.NONE;
        for (String definition : definitions) {
            defined = defined.and(definition);
        }
        return defined.addTo(PLAIN);
    }

    @Test
    void eachGameReportsItsOwnCountsAndSums() {
        List<GameRow> rows = new ArrayList<>();
        Simulation.of(arm(DEFINITIONS))
                .seeds(1, 60)
                .threads(2)
                .onGame(rows::add)
                .run();
        assertThat(rows).hasSize(60).allSatisfy(row -> {
            int ticket = Lottery.ticket(row.seed());
            int waits = ticket % 3 + 1;
            boolean even = ticket % 2 == 0;
            assertThat(row.metrics())
                    .containsAllEntriesOf(Map.of(
                            "decisions", waits,
                            "ticket", ticket,
                            "waits", waits,
                            "drawn", ticket,
                            "even", even ? ticket : 0,
                            "high", !even && ticket >= 5000 ? 1 : 0,
                            "owls", even ? waits : 0));
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count(waited)                 | write NAME=count(EVENT)
            9lives=count(waited)          | starts with a letter
            ticket=count(waited)          | already has a metric
            decisions=count(waited)       | already has a metric
            outcome=count(waited)         | is taken
            x=count(wated)                | waited
            x=count(~ )                   | words are missing
            x=sum(ticket-drawn)           | sum(EVENT.FIELD)
            x=sum(ticket-drawn.even)      | not a whole number
            x=sum(waited.ticket)          | has no fields
            """)
    void aMistakeIsNamed(String definition, String words) {
        assertThatThrownBy(() -> arm(List.of(definition)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(words);
    }

    @Test
    void aNameIsDefinedOnce() {
        assertThatThrownBy(() -> arm(List.of("a-b=count(waited)", "A_B=count(charm-used)")))
                .hasMessageContaining("defined twice");
    }

    @Test
    void aDamagedDefinitionIsRefusedOrPlaysAndSurvivesTheTripToAnotherProcess() {
        fuzz(DEFINITIONS, text -> {
            Arm arm = arm(List.of(text));
            Arm rebuilt =
                    DefinedMetrics.parseArm(arm.definition(), inner -> PLAIN).orElseThrow();
            assertThat(rebuilt.definition()).isEqualTo(arm.definition());
            Result result = new Result(rebuilt.metrics().size());
            rebuilt.newWorker().play(2, result);
            assertThat(rebuilt.metrics()).hasSize(PLAIN.metrics().size() + 1).endsWith(Metric.DECISIONS);
        });
    }

    @Test
    void aDamagedConditionIsRefusedOrCanBeTested() {
        fuzz(CONDITIONS, text -> {
            var test = PositionConditions.of(Lottery.game(), List.of(text), 0);
            int[] counts = test.newCounts();
            List.of(new Lottery.TicketDrawn(4, true), new Lottery.Waited(), new Lottery.CharmUsed("owl"))
                    .forEach(event -> test.count(event, counts));
            test.holdAt(Lottery.game().start(1).copyState(), 0, counts);
            String read = Condition.parse(text, PLAIN).text();
            assertThat(Condition.parse(read, PLAIN).text()).isEqualTo(read);
        });
    }

    /** Damages valid texts at random. Each result must be read, or else refused in one line; both must happen often. */
    private static void fuzz(List<String> valid, Consumer<String> read) {
        Random random = new Random(Long.getLong("test.seed", 1));
        int tries = 2000;
        int refused = 0;
        for (int i = 0; i < tries; i++) {
            StringBuilder text = new StringBuilder(valid.get(random.nextInt(valid.size())));
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                text.replace(
                        at,
                        at + random.nextInt(3),
                        random.nextInt(4) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size())));
            }
            try {
                read.accept(text.toString());
            } catch (BadInputException refusal) {
                assertThat(refusal.getMessage()).as("%s", text).isNotBlank().doesNotContain("\n", "Exception");
                refused++;
            } catch (RuntimeException crash) {
                throw new AssertionError("reading '" + text + "' crashed", crash);
            }
        }
        assertThat(refused).isBetween(tries / 2, tries - tries / 20);
    }
}
