package io.dungeonsim.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class BackportsTest {
    @Property(tries = 300)
    void textIsTreatedAsTheJdkTreatsIt(
            @ForAll @StringLength(max = 6) @Chars({'a', ' ', '\t', '\n', '\r', 0xA0, 0x2003, 0x1F, 0x01}) String text) {
        assertThat(Backports.strip(text)).isEqualTo(text.strip());
        assertThat(Backports.stripTrailing(text)).isEqualTo(text.stripTrailing());
        assertThat(Backports.isBlank(text)).isEqualTo(text.isBlank());
        assertThat(Backports.lines(text).toList()).isEqualTo(text.lines().toList());
    }

    @Example
    void readingStopsAtTheLimitOrAtTheEnd() throws IOException {
        byte[] bytes = "0123456789".repeat(2000).getBytes(java.nio.charset.StandardCharsets.UTF_8);

        assertThat(Backports.readAllBytes(new ByteArrayInputStream(bytes))).isEqualTo(bytes);
        assertThat(Backports.readNBytes(new ByteArrayInputStream(bytes), 9001)).isEqualTo(Arrays.copyOf(bytes, 9001));
    }

    @Example
    void aCollectedListCannotBeChanged() {
        assertThat(Stream.of(1, 2).collect(Backports.toUnmodifiableList()))
                .containsExactly(1, 2)
                .isUnmodifiable();
    }
}
