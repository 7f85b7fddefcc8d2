package io.dungeonsim.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.game.Part;
import io.dungeonsim.toy.Lottery;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ImpactTest {
    private final Lab lab = Lottery.lab(
                    "chance=8000",
                    "charms.idle.bonus=0",
                    "charms.clover.bonus=500",
                    "charms.curse.bonus=-1500",
                    "charms.doom.bonus=-4000",
                    "extra=4000")
            .seeds(1, 2000);

    @Test
    void partsAreRankedByTheSizeOfTheChangeInEitherDirection() {
        Ranking ranking = Lottery.lab("charms.idle.bonus=0", "charms.clover.bonus=500", "charms.curse.bonus=-1500")
                .impact()
                .run();
        assertThat(ranking.removals())
                .extracting(removal -> removal.part().id())
                .containsExactly("curse", "clover", "idle");
        assertThat(ranking.removals().get(0).difference().estimate()).isCloseTo(0.15, within(0.03));
        assertThat(ranking.removals().get(1).verdict()).isEqualTo(Contrast.Verdict.LOWER);
        assertThat(ranking.headline())
                .startsWith("Removing curse raises")
                .endsWith("2 of 3 parts make a clear difference.");
    }

    @Test
    void aPartCountsOnceForEachGameThatUsesItAndUnusedOnesAreListed() {
        Ranking ranking = lab.impact().run();
        assertThat(ranking.removals().get(0).uses())
                .hasValue(LongStream.rangeClosed(1, 2000)
                        .filter(seed -> Lottery.ticket(seed) % 2 == 0)
                        .count());
        assertThat(ranking.unused()).extracting(Part::id).containsExactly("idle");
    }

    @Test
    void aPartThatIsDrawnIsNotTherebyUsedButOneThatIsUsedWasDrawn() {
        List<Ranking.Removal> removals =
                lab.impact().only("clover").only("idle").run().removals();
        assertThat(removals.get(0).draws()).hasValue(tickets(ticket -> ticket % 4 != 3));
        assertThat(removals.get(1).draws()).hasValue(tickets(ticket -> ticket % 4 == 1));
        assertThat(removals.get(1).uses()).hasValue(0);
    }

    private static long tickets(IntPredicate test) {
        return LongStream.rangeClosed(1, 2000)
                .filter(seed -> test.test(Lottery.ticket(seed)))
                .count();
    }

    @Test
    void aPartThatTheGameNeedsIsSkippedWithTheReason() {
        assertThat(lab.impact().run().skipped()).hasSize(1).allSatisfy((part, reason) -> {
            assertThat(part.id()).isEqualTo("doom");
            assertThat(reason).isEqualTo("there cannot be 11000 winning tickets");
        });
    }

    @Test
    void partsCanBeChosenByKindOrId() {
        assertThat(lab.impact().only("trinket").only("clover").run().removals())
                .extracting(removal -> removal.part().id())
                .containsExactly("clover", "idle");
        assertThatThrownBy(() -> lab.impact().only("trinkets")).hasMessageContaining("did you mean 'trinket'");
    }

    @Test
    void aGameWithoutPartsIsRefused() {
        assertThatThrownBy(() -> Lottery.lab().impact().run()).hasMessageContaining("no removable parts");
    }
}
