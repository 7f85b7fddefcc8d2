package io.dungeonsim.app.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.testing.Mutations;
import java.util.List;
import org.junit.jupiter.api.Test;

class BotLinesTest {
    private static final List<String> LEGAL = List.of("flee", "equip 7D");

    private static Reply read(String line) {
        return Reply.read(line.getBytes(UTF_8), LEGAL);
    }

    @Test
    void anAnswerMayHaveOtherFieldsAByteOrderMarkAndAWindowsLineEnd() {
        assertThat(read("\uFEFF{\"why\": 1, \"move\": \"equip 7D\"}\r")).isEqualTo(new Reply.Move(1));
        assertThat(read("{\"type\": \"playouts\"}")).isEqualTo(new Reply.PlayoutRequest(List.of(0, 1), 100, "random"));
    }

    @Test
    void aDamagedAnswerIsSoundOrRefused() {
        Mutations mutations = new Mutations();
        List<String> sound = List.of(
                "{\"move\":\"flee\",\"note\":[1,true]}",
                "{\"type\":\"playouts\",\"moves\":[\"flee\",\"equip 7D\"],\"samples\":20,\"strategy\":\"random\"}");
        int refused = 0;
        for (int i = 0; i < 3000; i++) {
            try {
                Reply reply = Reply.read(mutations.of(sound), LEGAL);
                if (reply instanceof Reply.PlayoutRequest request) {
                    assertThat(request.samples()).isBetween(1, Reply.MOST_SAMPLES);
                    assertThat(request.moves()).isSubsetOf(0, 1);
                } else {
                    assertThat(reply).isEqualTo(new Reply.Move(0));
                }
            } catch (BadInputException nonsense) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1500, 2900);
    }
}
