package io.dungeonsim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class JitCommandsTest {
    // Java ignores a name that matches nothing, so a rename would only make runs slower.
    @Test
    void everyMethodThatTheLaunchersNameToTheJitExists() throws Exception {
        List<String[]> named = Files.readAllLines(Path.of("src/dist/lib/jit-commands.txt")).stream()
                .filter(line -> line.startsWith("dontinline ") && !line.contains("*"))
                .map(line -> line.substring("dontinline ".length()).split("::"))
                .toList();

        assertThat(named).isNotEmpty();
        for (String[] method : named) {
            assertThat(Class.forName(method[0]).getDeclaredMethods())
                    .extracting(Method::getName)
                    .as(method[0])
                    .contains(method[1]);
        }
    }
}
