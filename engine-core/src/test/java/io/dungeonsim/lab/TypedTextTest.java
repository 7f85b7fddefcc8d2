package io.dungeonsim.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.toy.Lottery;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Whatever is typed for a condition, an axis, a change, a target or an expectation is read or refused in one line. */
class TypedTextTest {
    private static final Lab LAB = Lottery.lab().seeds(1, 1).cancelWhen(() -> true);

    @Provide
    Arbitrary<String> typed() {
        Arbitrary<String> name = Arbitraries.of(
                "chance",
                "friends",
                "strategy",
                "strategy.mistakes",
                "preset",
                "charms.x.bonus",
                "win-rate",
                "ticket",
                "outcome",
                "cause",
                "event",
                "count(waited)",
                "count(",
                "");
        Arbitrary<String> operator = Arbitraries.of("=", "=", "=", "<", ">=", "!=", "~", "");
        Arbitrary<String> piece = Arbitraries.oneOf(
                Arbitraries.of("0", "1", "7", "-3", "0.5", "50", "99999999999999999999", "..", "..", "%", ":", ","),
                Arbitraries.of(";", "|", "+", "=", "<", "[", "]", "{", "}", "\"", "\\", " ", ".", ")", "\n", ".json"),
                Arbitraries.of("won", "random", "mcts", "generous", "none", "ticket-drawn", "ticket", "even"),
                Arbitraries.strings().ofMaxLength(2));
        return Combinators.combine(name, operator, piece.list().ofMaxSize(6))
                .as((left, middle, right) -> left + middle + String.join("", right));
    }

    @Property(tries = 1000, edgeCases = EdgeCasesMode.NONE)
    void nothingTypedThrowsAnythingButBadInput(@ForAll("typed") String text) {
        isReadOrRefused(() -> LAB.find().where(text).run());
        isReadOrRefused(() -> LAB.sweep().vary(text).run());
        isReadOrRefused(() -> LAB.compare().vs(text).run());
        isReadOrRefused(() -> LAB.tune().target(text));
        isReadOrRefused(() -> Expectation.parse(text, Lottery.game()));
    }

    @Property(tries = 100)
    void aRangeHoldsEachStepFromOneEndToTheOther(
            @ForAll @IntRange(min = -50, max = 50) int from,
            @ForAll @IntRange(min = 1, max = 9) int step,
            @ForAll @IntRange(max = 20) int steps) {
        Axis axis = Axis.Spec.parse("key=" + from + ".." + (from + step * steps) + ":" + step, key -> false)
                .expand();
        assertThat(axis.values())
                .isEqualTo(IntStream.rangeClosed(0, steps)
                        .mapToObj(i -> "" + (from + i * step))
                        .toList());
        assertThat(axis.isNumeric()).isTrue();
    }

    private static void isReadOrRefused(ThrowingCallable reading) {
        Throwable thrown = catchThrowable(reading);
        if (thrown != null) {
            assertThat(thrown).isInstanceOf(BadInputException.class);
            assertThat(thrown.getMessage()).hasLineCount(1).hasSizeLessThan(500);
        }
    }
}
