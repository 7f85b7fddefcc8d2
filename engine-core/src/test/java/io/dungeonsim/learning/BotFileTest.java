package io.dungeonsim.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.toy.Crypt;
import io.dungeonsim.toy.CryptState;
import io.dungeonsim.toy.Lottery;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotFileTest {
    private static final Game<String, CryptState.View, String> CRYPT = Crypt.game("player.hp=12");
    private static final byte[] SMALL = small();
    private static final int[] EDGES = {
        0, 1, -1, 8, 64, 256, 1024, 65_536, Integer.MAX_VALUE, Integer.MIN_VALUE, 0x7fc00000, 0x7f800000, 0xff800000
    };
    // A network of the largest shape, and what holds its rows.
    private static final long MOST_MEMORY = 24 << 20;

    private static byte[] small() {
        Model model = Model.untrained(TrainingPlan.of(new Shape(6, 8, 2)), 1);
        Arrays.fill(model.value().highest, 1, 4, 2);
        return BotFile.of("crypt", CRYPT.rules(), ViewDesign.ID, 5, model).toBytes();
    }

    private static BotFile read(byte[] bytes) {
        return BotFile.read(new ByteArrayInputStream(bytes), "my.bot");
    }

    private static byte[] sealed(byte[] bytes) {
        int end = bytes.length - Integer.BYTES;
        return end < 0
                ? bytes
                : ByteBuffer.wrap(bytes).putInt(end, BotFormat.crc(bytes, end)).array();
    }

    private static void isRefused(Runnable action, String words) {
        assertThatThrownBy(action::run).isInstanceOf(BadInputException.class).hasMessageContaining(words);
    }

    @Test
    void aBotIsTrainedSavedAndPlayedFromJava(@TempDir Path folder) {
        var game = Pig.game();
        Path file = folder.resolve("my.bot");
        TrainingResult result = Training.of(game).effort(0.002).run();
        result.bot().write(file);
        var strategy = BotFile.read(file).strategy(game.type(), "my.bot");

        var match = game.start(1);
        assertThat(match.legalMoves()).contains(strategy.newBot(game).choose(match));
        assertThat(BotFile.playedBy(strategy).orElseThrow().rules(game.type())).isEqualTo(game.rules());
    }

    @Test
    void aFileForAnotherGameOrReleaseIsRefused() {
        isRefused(() -> read(SMALL).strategy(Lottery.TYPE, "bot"), "my.bot is a bot for 'crypt', not lottery");
        isRefused(() -> read(SMALL).strategy(CRYPT.type(), "bot"), "does not fit the network");
        isRefused(() -> read(BotFormat.withRules(SMALL, 2, "{}")).strategy(CRYPT.type(), "bot"), "use a newer release");
        isRefused(() -> read("dungeonsim-bot 2\n".getBytes(StandardCharsets.UTF_8)), "has bot format 2");
        isRefused(() -> read("player: {hp: 9}".getBytes(StandardCharsets.UTF_8)), "is not a bot file");
    }

    @Test
    void everyCutAndEveryChangedByteIsRefused() {
        for (int at = 0; at < SMALL.length; at++) {
            byte[] cut = Arrays.copyOf(SMALL, at);
            byte[] changed = SMALL.clone();
            changed[at] ^= 4;
            isRefused(() -> read(cut), "my.bot");
            isRefused(() -> read(changed), "my.bot");
        }
    }

    @Test
    void anEndlessStreamIsRefused() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 0;
            }

            @Override
            public int read(byte[] buffer, int from, int count) {
                return count;
            }
        };
        isRefused(() -> BotFile.read(endless, "my.bot"), "larger than 32 MB");
    }

    @Property(tries = 1500)
    void aMangledFileWithARightChecksumIsRefusedOrGivesFiniteValues(@ForAll long seed) {
        Rng random = new Rng(seed);
        // Padding lets a large shape pass for one that fits the file.
        int length = random.below(8) > 0 ? SMALL.length : 8 + random.below(random.below(8) > 0 ? 1000 : 140_000);
        ByteBuffer bytes = ByteBuffer.wrap(Arrays.copyOf(SMALL, length));
        for (int edits = 1 + random.below(3); edits > 0; edits--) {
            int at = random.below(Math.min(length, random.below(2) == 0 ? 100 : SMALL.length) - 3);
            if (random.below(2) == 0) {
                bytes.putInt(at, EDGES[random.below(EDGES.length)]);
            } else {
                bytes.put(at, (byte) random.below(256));
            }
        }
        readsWithinBounds(sealed(bytes.array()));
    }

    @Test
    void theLargestShapesThatAFileCanClaimFitInMemory() {
        for (Shape largest : List.of(new Shape(65_536, 64, 256), new Shape(4096, 1024, 1))) {
            Model model = new Model(new Network(largest));
            assertThat(readsWithinBounds(
                            BotFile.of("crypt", CRYPT.rules(), "x", 0, model).toBytes()))
                    .isTrue();
        }
    }

    private static boolean readsWithinBounds(byte[] bytes) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        try {
            BotFile bot = read(bytes);
            Network network = bot.model().value();
            Inputs inputs = new Inputs();
            for (int input = 0; input < Math.min(100, network.shape().inputs()); input++) {
                inputs.add(input, 16);
            }
            assertThat(network.evaluate(inputs, 0, network.newSums())).isFinite();
            assertThat(bot.rules(CRYPT.type())).isNotNull();
            return true;
        } catch (BadInputException refused) {
            assertThat(refused).hasMessageContaining("my.bot");
            return false;
        } finally {
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(MOST_MEMORY);
        }
    }
}
