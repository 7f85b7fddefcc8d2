package io.dungeonsim.app.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.chance.Rng;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineReaderTest {
    private static final String TOO_LONG = "too long";

    @Test
    void linesAreFoundHoweverTheBytesArriveAndALongOneCostsOnlyItself() throws IOException {
        Rng random = new Rng(Long.getLong("test.seed", 42));
        for (int round = 0; round < 300; round++) {
            int limit = random.pick(List.of(1, 10, 20_000));
            int chunk = random.pick(List.of(limit / 100 + 1, limit, 100_000));
            List<String> lines = new ArrayList<>();
            for (int i = 0; i < 6; i++) {
                int length = random.pick(List.of(0, 1, limit, limit + 1, random.below(3 * limit)));
                lines.add(Integer.toString(i).repeat(length));
            }
            lines.add(random.pick(List.of("z", "z".repeat(limit + 1))));
            byte[] bytes = (String.join("\n", lines) + random.pick(List.of("", "\n"))).getBytes(UTF_8);
            InputStream in = new ByteArrayInputStream(bytes) {
                @Override
                public synchronized int read(byte[] to, int offset, int length) {
                    return super.read(to, offset, Math.min(length, 1 + random.below(chunk)));
                }
            };

            assertThat(readAll(new LineReader(in, limit)))
                    .isEqualTo(lines.stream()
                            .map(line -> line.length() > limit ? TOO_LONG : line)
                            .toList());
        }
    }

    private static List<String> readAll(LineReader reader) throws IOException {
        List<String> lines = new ArrayList<>();
        while (true) {
            try {
                byte[] line = reader.read();
                if (line == null) {
                    return lines;
                }
                lines.add(new String(line, UTF_8));
            } catch (LineReader.TooLongException skipped) {
                lines.add(TOO_LONG);
            }
        }
    }
}
