package io.dungeonsim.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the lists that say what is published to the modules that exist. */
class PublishingTest {
    private static final String PARENT = Product.read(Product.ROOT.resolve("pom.xml"));

    private static List<String> all(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static List<String> artifacts(boolean deployed) {
        return all("<module>(.*?)</module>", PARENT).stream()
                .map(module -> Product.read(Product.ROOT.resolve(module + "/pom.xml")))
                .filter(pom -> pom.contains("<maven.deploy.skip>true") != deployed)
                .map(pom -> all("</parent>\\s*<artifactId>(.*?)<", pom).get(0))
                .toList();
    }

    @Test
    void centralLeavesOutExactlyWhatIsNotDeployed() {
        assertThat(all("<artifact>(.*?)</artifact>", PARENT))
                .contains("benchmarks")
                .containsExactlyInAnyOrderElementsOf(artifacts(false));
    }

    @Test
    void theBillOfMaterialsNamesEveryDeployedArtifact() {
        String bom = Product.read(Product.ROOT.resolve("bom/pom.xml"));
        assertThat(all("<artifactId>(.*?)</artifactId>\\s*(?:<packaging>|<version>\\$)", bom))
                .containsExactlyInAnyOrderElementsOf(artifacts(true));
    }
}
