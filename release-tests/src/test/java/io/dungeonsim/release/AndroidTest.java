package io.dungeonsim.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.game.Match;
import io.dungeonsim.learning.BotFile;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.strategy.Strategies;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.Test;

/** Runs Animal Sniffer, with the signature of Android API 26, on all that a host can reach to play, save and ask a bot. */
class AndroidTest {
    private static final Path SIGNATURE = Product.ROOT.resolve("release-tests/target/gummy-bears-api-26.signature");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importPaths(Stream.concat(Stream.of("core"), Product.GAMES.stream())
                    .map(engine -> Product.ROOT.resolve("engine-" + engine + "/target/classes"))
                    .toList());
    // D8 rewrites records. The others are our own classes and our libraries'.
    private static final Set<String> NOT_FROM_ANDROID =
            Set.of("java.lang.Record", "io.dungeonsim.*", "com.google.*", "tools.jackson.*", "org.snakeyaml.*");
    // Only a bot that learnt a plug-in's game from its view gets here. It reads records by reflection.
    private static final String VIEW_READER = "io.dungeonsim.learning.internal.ObjectFields";

    @Test
    void whatAHostNeedsCallsNothingThatAndroidLacks() throws IOException {
        Stream<JavaClass> engines = CLASSES.stream()
                .filter(type -> Product.GAMES.contains(type.getPackageName().split("\\.")[2]));
        Stream<JavaClass> core = Stream.of(Match.class, GameTypes.class, Strategies.class, BotFile.class)
                .map(CLASSES::get);
        Set<JavaClass> needed = reachableFrom(Stream.concat(engines, core).toList());

        assertThat(needed).extracting(JavaClass::getSimpleName).contains("Replay", "NodeReader", "Bot", "Network");
        assertThat(missingOnAndroid(needed)).isEmpty();
    }

    @Test
    void theSnifferFindsWhatSimulationsLack() throws IOException {
        assertThat(missingOnAndroid(reachableFrom(List.of(CLASSES.get(Simulation.class)))))
                .contains("ClassValue");
    }

    private static Set<JavaClass> reachableFrom(List<JavaClass> start) {
        Set<JavaClass> seen = new HashSet<>(start);
        Deque<JavaClass> next = new ArrayDeque<>(start);
        while (!next.isEmpty()) {
            next.pop().getDirectDependenciesFromSelf().stream()
                    .map(Dependency::getTargetClass)
                    .map(JavaClass::getBaseComponentType)
                    .filter(type ->
                            CLASSES.contain(type.getName()) && !type.getName().startsWith(VIEW_READER))
                    .filter(seen::add)
                    .forEach(next::add);
        }
        return seen;
    }

    private static String missingOnAndroid(Set<JavaClass> types) throws IOException {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try (InputStream signature = Files.newInputStream(SIGNATURE);
                PrintStream out = new PrintStream(log, true, StandardCharsets.UTF_8)) {
            SignatureChecker sniffer = new SignatureChecker(signature, NOT_FROM_ANDROID, new PrintWriterLogger(out));
            sniffer.setSourcePath(List.of());
            for (JavaClass type : types) {
                sniffer.process(Path.of(type.getSource().orElseThrow().getUri()).toFile());
            }
        }
        return log.toString(StandardCharsets.UTF_8);
    }
}
