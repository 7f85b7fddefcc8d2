package example.delve;

import io.dungeonsim.conformance.Conformance;
import org.junit.jupiter.api.Test;

class DelveTest {
    @Test
    void delveKeepsTheContract() {
        var delve = new Delve();
        Conformance.of(delve.compile(delve.schema().defaults())).verify();
        Conformance.of(delve.compile(delve.schema().defaults().withPreset("hard")))
                .verify();
    }
}
