package io.dungeonsim.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.toy.Lottery;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindTest {
    @Test
    void conditionsReadTheOutcomeTheCauseTheMetricsAndTheEvents() {
        finds(ticket -> ticket < 5001, "outcome=won");
        finds(ticket -> ticket >= 9000, "Outcome != won, lost");
        finds(ticket -> ticket > 5000 && ticket < 9000 && ticket % 2 == 1, "cause=odd");
        finds(ticket -> ticket <= 300 && ticket % 3 == 2, "ticket<=300", "decisions==3");
        finds(ticket -> ticket >= 5011 && ticket <= 5101, "lead=-100..-10");
        finds(ticket -> ticket % 2 == 0, "event=charm-used");
        finds(ticket -> ticket % 2 == 1, "event!=CharmUsed:charm=clover");
        finds(ticket -> ticket > 8000 && ticket % 2 == 1, "event=ticket-drawn:ticket>8000,even=false");
        finds(ticket -> ticket % 3 == 1 && ticket < 9000, "count(waited) = 2");
        finds(ticket -> ticket % 2 == 0, "event~CLOVER");
    }

    @Test
    void theSearchEndsAtItsLastMatchOnAnyThreadCount() {
        for (int threads : List.of(1, 7)) {
            Findings found = Lottery.lab("crashes=10")
                    .seeds(1, Long.MAX_VALUE)
                    .threads(threads)
                    .find()
                    .where("ticket<50")
                    .limit(3)
                    .run();
            assertThat(found.games()).isEqualTo(found.matches().get(2).seed());
            assertThat(found.isPartial()).isFalse();
            assertThat(found.crashes().stream().map(Answer.Crash::seed))
                    .isEqualTo(LongStream.rangeClosed(1, found.games())
                            .filter(seed -> Lottery.ticket(seed) >= 9990)
                            .boxed()
                            .toList());
        }
    }

    @Test
    void aCrashedGameMatchesItsOutcomeButHasNoMetrics() {
        Lab lab = Lottery.lab("crashes=10000").seeds(1, 10);
        assertThat(lab.find().where("outcome=crashed").run().matches()).hasSize(5);
        assertThat(lab.find().where("ticket>=0").run().matches()).isEmpty();
    }

    @Test
    void aCauseThatNeverCameUpIsAnsweredWithThoseThatDid() {
        Findings found = Lottery.lab().seeds(1, 100).find().where("cause=od").run();
        assertThat(found.headline()).isEqualTo("No game with cause=od in 100 seeds.");
        assertThat(found.warnings()).singleElement().asString().contains("even", "odd");
    }

    @ParameterizedTest
    @CsvSource({
        "won, write a name",
        "ticket=<3, write a name",
        "tiket<3, did you mean 'ticket'",
        "ticket<2.5, not a whole number",
        "ticket~3, is a number",
        "outcome=win, did you mean 'won'",
        "outcome>won, takes = or !=",
        "event=wated, did you mean 'waited'",
        "event=ticket-drawn:tiket=1, did you mean 'ticket'",
        "event=ticket-drawn:even=maybe, true",
        "event=waited:x=1, no fields"
    })
    void aBadConditionIsRefused(String condition, String message) {
        assertThatThrownBy(() -> Lottery.lab().find().where(condition).run())
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(condition, message);
    }

    private static void finds(IntPredicate ticket, String... conditions) {
        Find find = Lottery.lab("stalls=1000", "charms.clover.bonus=1")
                .threads(3)
                .find()
                .limit(8);
        Arrays.stream(conditions).forEach(find::where);
        assertThat(find.run().matches().stream().map(GameRow::seed))
                .as(conditions[0])
                .isEqualTo(LongStream.iterate(1, seed -> seed + 1)
                        .filter(seed -> ticket.test(Lottery.ticket(seed)))
                        .limit(8)
                        .boxed()
                        .toList());
    }
}
