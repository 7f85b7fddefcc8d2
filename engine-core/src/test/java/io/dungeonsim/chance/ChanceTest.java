package io.dungeonsim.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ChanceTest {
    @Test
    void theGeneratorGivesTheReferenceVectorsOfSplitMix64() {
        Rng random = new Rng(1234567);
        assertThat(LongStream.generate(random::nextLong).limit(3).mapToObj(Long::toUnsignedString))
                .containsExactly("6457827717110365317", "3203168211198807973", "9817491932198370423");
    }

    @Property(tries = 100)
    void aNumberedDrawIsThatOutputOfTheJdksSplitMix64(@ForAll long key, @ForAll @IntRange(max = 50) int index) {
        Rng sought = new Rng(0);
        sought.seek(key, index);
        long expected = new SplittableRandom(key).longs(index + 1).toArray()[index];
        assertThat(Chance.bits(key, index)).isEqualTo(expected).isEqualTo(sought.nextLong());
    }

    @Test
    void streamIdsKeysAndBoundedDrawsAreFrozen() {
        long key = Chance.key(42, Chance.stream("deck"));
        assertThat(Chance.stream("deck")).isEqualTo(-3714951339553881810L);
        assertThat(key).isEqualTo(-4887430354726820954L);
        assertThat(IntStream.range(0, 6).map(i -> Chance.below(key, i, 44))).containsExactly(37, 38, 14, 4, 42, 15);
    }

    @Test
    void streamsOfOneSeedAndSeedsOfOneStreamShareNoKey() {
        assertThat(LongStream.range(0, 1000)
                        .flatMap(seed -> LongStream.range(0, 100).map(stream -> Chance.key(seed, stream)))
                        .distinct()
                        .count())
                .isEqualTo(100_000);
    }

    @Test
    void aBoundThatDoesNotDivideTheWordIsStillUniform() {
        // Without rejection, results that are 2 modulo 3 would get a quarter of the draws.
        long hits = IntStream.range(0, 30_000)
                .filter(i -> Chance.below(7, i, 3 << 29) % 3 == 2)
                .count();
        assertThat(hits).isBetween(9_700L, 10_300L);
    }

    @Test
    void anEmptyRangeIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Rng(1).below(0));
    }
}
