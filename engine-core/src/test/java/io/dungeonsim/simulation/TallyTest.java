package io.dungeonsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.toy.Lottery;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TallyTest {
    private static final Arm BASE = arm("stalls=300", "crashes=100", "charms.clover.bonus=5");
    private static final Arm OTHER = arm("drum=1", "crashes=200");
    private static final Batch BATCH = Batch.of(List.of(BASE, OTHER), -100, 3000)
            .withPairing()
            .withPartUses()
            .withSearch(List.of("ticket<20"), 500);
    private static final String WHOLE = play(BATCH, 1).toText();

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 7, 64})
    void theTallyIsTheSameOnAnyNumberOfThreads(int threads) {
        assertThat(play(BATCH, threads).toText()).isEqualTo(WHOLE);
    }

    @Property(tries = 25)
    void theTalliesOfAnySplitMergeToTheWholeThroughText(
            @ForAll @Size(max = 4) Set<@IntRange(min = 1, max = 2999) Integer> cuts) {
        Tally merged = Tally.empty(BATCH);
        for (int end : Stream.concat(cuts.stream().sorted(), Stream.of(3000)).toList()) {
            Batch part = BATCH.withSeeds(-100 + merged.games(), end - merged.games());
            Batch shipped = Batch.parse(part.toText(), text -> text.equals(BASE.definition()) ? BASE : OTHER);
            merged = merged.merge(Tally.parse(play(shipped, 2).toText(), BATCH));
        }
        assertThat(merged.toText()).isEqualTo(WHOLE);
    }

    @Test
    void aTallyDoesNotGrowWithTheGames() {
        Batch batch = Batch.of(List.of(BASE), 1, 150_000);
        assertThat(play(batch.withSeeds(1, 600_000), 2).toText().length())
                .isCloseTo(play(batch, 2).toText().length(), withinPercentage(1));
    }

    @Test
    void endlessCausesAreLumpedTogetherTheSameWayOnAnyThreads() {
        Batch batch =
                Batch.of(List.of(Scripted.playing((seed, result) -> result.lost("c" + seed * 31 % 1000))), 0, 5000);
        Map<String, Long> causes = play(batch, 5).summary(0, false).causes();
        assertThat(causes).hasSize(257).containsEntry("c0", 5L).containsEntry("(other)", 5000L - 256 * 5);
        assertThat(play(batch, 5).toText()).isEqualTo(play(batch, 1).toText());
    }

    @Test
    void rowsComeBySeedAndThenByArm() {
        List<String> rows = new ArrayList<>();
        Backend.threads(3).run(Batch.of(List.of(BASE, OTHER), 1, 3).withRows(), new Monitor() {
            @Override
            public void row(GameRow row) {
                rows.add(row.seed() + "/" + row.arm());
            }
        });
        assertThat(rows).containsExactly("1/0", "1/1", "2/0", "2/1", "3/0", "3/1");
    }

    @Test
    void anythingThatCouldChangeATallyChangesTheFingerprint() {
        Batch plain = Batch.of(List.of(BASE), 1, 10);
        assertThat(Stream.of(
                                plain,
                                plain.withSeeds(2, 10),
                                plain.withSeeds(1, 11),
                                plain.withPartUses(),
                                plain.withSearch(List.of("ticket<5"), 1),
                                plain.withSearch(List.of("ticket<6"), 1),
                                plain.withSearch(List.of("ticket<6"), 2),
                                Batch.of(List.of(arm()), 1, 10),
                                Batch.of(
                                        List.of(Arm.of(
                                                Lottery.game(), Lottery.random().with("mistakes", "5%"))),
                                        1,
                                        10))
                        .map(Batch::fingerprint))
                .doesNotHaveDuplicates();
        assertThat(Batch.of(List.of(arm()), 1, 10).fingerprint())
                .isEqualTo(Batch.of(List.of(arm("chance=5000")), 1, 10).fingerprint());
    }

    @Test
    void aTallyOfOtherWorkIsRefused() {
        assertThatThrownBy(() -> Tally.parse(WHOLE, Batch.of(List.of(BASE), -100, 3000)))
                .hasMessageContaining("other rules");
        assertThatThrownBy(() -> Tally.parse(WHOLE, BATCH.withSeeds(-100, 2999)))
                .hasMessageContaining("other seeds");
        assertThatThrownBy(() -> Tally.parse(WHOLE, BATCH.withSeeds(-99, 9000))).hasMessageContaining("other seeds");
        assertThatThrownBy(() -> Tally.parse(WHOLE.replace("tally:1", "tally:2"), BATCH))
                .hasMessageContaining("release");
        Tally whole = Tally.parse(WHOLE, BATCH);
        assertThatThrownBy(() -> whole.merge(whole)).hasMessageContaining("does not follow");
    }

    @Property(tries = 100)
    void aCutOrChangedTallyIsRefused(@ForAll @IntRange(max = 1_000_000) int place) {
        int at = place % (WHOLE.length() - 20);
        String changed = WHOLE.substring(0, at) + (WHOLE.charAt(at) == 'A' ? 'B' : 'A') + WHOLE.substring(at + 1);
        assertThatThrownBy(() -> Tally.parse(WHOLE.substring(0, at), BATCH)).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> Tally.parse(changed, BATCH)).isInstanceOf(BadInputException.class);
    }

    private static Arm arm(String... settings) {
        return Arm.of(Lottery.game(settings), Lottery.random());
    }

    private static Tally play(Batch batch, int threads) {
        return Backend.threads(threads).run(batch, Monitor.NONE);
    }
}
