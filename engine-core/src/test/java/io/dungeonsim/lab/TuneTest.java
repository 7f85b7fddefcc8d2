package io.dungeonsim.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.lab.Tuning.Reach;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.toy.Lottery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TuneTest {
    @Test
    void gamesGoToTheCloseCandidatesAndTheChoiceIsConfirmedOnFreshSeeds() {
        List<Batch> batches = new ArrayList<>();
        Tuning tuning = Lottery.lab()
                .backend((batch, monitor) -> {
                    batches.add(batch);
                    return Backend.threads().run(batch, monitor);
                })
                .tune()
                .vary("chance=0..10000:250")
                .target("30%")
                .run();
        assertThat(tuning.best()).containsExactly(entry("chance", "3000"));
        assertThat(tuning.reach()).isEqualTo(Reach.ON_TARGET);
        assertThat(tuning.candidates().get(40).games()).isEqualTo(100);
        assertThat(tuning.candidates().stream()
                        .mapToLong(Tuning.Candidate::games)
                        .sum())
                .isLessThan(41 * 10_000 / 8);
        long fresh = tuning.confirmation().summary().firstSeed();
        assertThat(batches.subList(0, batches.size() - 1))
                .allMatch(batch -> batch.firstSeed() + batch.games() <= fresh);
    }

    @Property(tries = 8)
    void aLargeGridIsSearchedFromCoarseToFineUntilNoNeighbourIsCloser(@ForAll @IntRange(max = 1000) int block) {
        long first = block * 100_000L;
        Tuning tuning = Lottery.lab()
                .seeds(first, 3000)
                .tune()
                .vary("chance=0..10000:20")
                .target("lead=1000")
                .run();
        double meanTicket = LongStream.range(first, first + 3000)
                .map(Lottery::ticket)
                .average()
                .orElseThrow();
        assertThat(Double.parseDouble(tuning.best().get("chance"))).isCloseTo(meanTicket + 1000, within(10.0));
        assertThat(tuning.candidates()).hasSizeLessThan(160);
    }

    @Test
    void severalKeysAreSearchedTogether() {
        Tuning tuning = Lottery.lab("unit=1000")
                .tune()
                .vary("chance=0..3000:100")
                .vary("extra=0..3000:100")
                .vary("friends=[],ann+bo")
                .target(0.75)
                .run();
        assertThat(tuning.best()).containsEntry("friends", "ann,bo");
        assertThat(tuning.confirmation().summary().winRate().estimate()).isCloseTo(0.75, within(0.02));
    }

    @Test
    void aTargetBeyondEveryCandidateIsOutOfReach() {
        Tuning tuning = Lottery.lab()
                .tune()
                .vary("chance=1000..4500:500")
                .vary("drum=0..5")
                .target(0.5)
                .run();
        assertThat(tuning.reach()).isEqualTo(Reach.OUT_OF_REACH);
        assertThat(tuning.best()).containsEntry("chance", "4500");
        assertThat(tuning.headline()).startsWith("The target of 50% is out of reach");
    }

    @Test
    void aTargetBetweenTwoStepsGetsTheCloserOne() {
        Tuning tuning =
                Lottery.lab().tune().vary("chance=1000,4500,9000").target(0.5).run();
        assertThat(tuning.reach()).isEqualTo(Reach.CLOSEST);
        assertThat(tuning.best()).containsEntry("chance", "4500");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tuned.yaml", "tuned.json"})
    void theRulesFileGivesTheChosenRulesOverTheDefaults(String name, @TempDir Path folder) {
        Tuning tuning = Lottery.lab("friends=ann,bo", "charms.new.bonus=3")
                .seeds(1, 200)
                .tune()
                .vary("chance=10..12")
                .target(0.5)
                .run();
        tuning.writeRules(folder.resolve(name));
        assertThat(Lottery.TYPE.schema().defaults().withFile(folder.resolve(name)))
                .isEqualTo(tuning.confirmation().variant().rules());
    }

    @ParameterizedTest
    @CsvSource({"50, not a share", "150%, not a share", "leed=3, did you mean 'lead'", "lead=x, not a number"})
    void aBadTargetIsRefused(String target, String message) {
        assertThatThrownBy(() -> Lottery.lab().tune().target(target))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theConfirmationsSeedsMustExistToo() {
        assertThatThrownBy(() -> Lottery.lab()
                        .seeds(Long.MAX_VALUE - 150, 100)
                        .tune()
                        .vary("drum=1,2")
                        .target(0.5)
                        .run())
                .hasMessageContaining("greatest seed");
    }

    @Test
    void aCancelledSearchIsUnconfirmed() {
        Tuning tuning = Lottery.lab()
                .cancelWhen(() -> true)
                .tune()
                .vary("chance=1..500")
                .target(0.5)
                .run();
        assertThat(tuning.isPartial()).isTrue();
        assertThat(tuning.reach()).isEqualTo(Reach.UNCONFIRMED);
    }
}
