package io.dungeonsim.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Keeps the manual from rotting: its Java is compiled source, its commands run, and its links lead somewhere. */
class ManualTest {
    private static final List<String> PAGES = Stream.concat(
                    Stream.of("README.md"),
                    Product.files(Product.ROOT.resolve("docs"), ".md").stream()
                            .map(page -> "docs/" + page.getFileName()))
            .toList();
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)(?: title=\"([^\"]+)\")?\n(.*?)^```$");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)[^)]*\\)");
    private static final Pattern BATCH =
            Pattern.compile("\\./dungeonsim (run|compare|sweep|tune|impact|find) (?!\\S+\\.json)");
    private static final Pattern PLAY_PAGE = Pattern.compile("\\./dungeonsim play .*--html ");
    private static final String FEW_GAMES = "--games 12";
    private static final String SOURCES = Product.files(Product.ROOT, ".java").stream()
            .map(file -> bare(Product.read(file)))
            .collect(Collectors.joining("\n"));

    @TempDir
    static Path launcherCache;

    private static String bare(String code) {
        return code.replaceAll("\\s+", "");
    }

    private static List<MatchResult> blocks(String page) {
        return BLOCK.matcher(Product.read(Product.ROOT.resolve(page))).results().toList();
    }

    private static String shortened(String line) {
        boolean trains = line.contains("./dungeonsim train ") || line.contains(" --train");
        String command = trains ? line.replaceAll(" --effort [0-9._]+", "") + " --effort 0.001" : line;
        if (command.contains("--games ")) {
            return command.replaceAll("--games [0-9_]+", FEW_GAMES);
        }
        return BATCH.matcher(command).replaceAll("$0" + FEW_GAMES + " ");
    }

    @ParameterizedTest
    @FieldSource("PAGES")
    void everyJavaExampleIsAnExcerptOfCompiledSource(String page) {
        assertThat(blocks(page).stream()
                        .filter(block -> block.group(1).equals("java") && block.group(2) == null)
                        .map(block -> block.group(3))
                        .filter(code -> !SOURCES.contains(bare(code))))
                .as(page)
                .isEmpty();
    }

    @ParameterizedTest
    @FieldSource("PAGES")
    @Slow
    @DisabledOnOs(OS.WINDOWS)
    @Execution(ExecutionMode.CONCURRENT)
    void everyCommandRuns(String page, @TempDir Path folder) throws IOException {
        writeLauncher(folder.resolve("dungeonsim"));
        Path examples = Files.createSymbolicLink(folder.resolve("examples"), Product.ROOT.resolve("examples"));
        boolean hasWebAssembly;
        // Only a build with -Pweb can write a page that plays.
        try (ZipFile jar = new ZipFile(Product.JAR.toString())) {
            hasWebAssembly = jar.getEntry("io/dungeonsim/web/module/engines.wasm") != null;
        }
        for (MatchResult block : blocks(page)) {
            if (block.group(2) != null) {
                Files.writeString(folder.resolve(block.group(2)), block.group(3));
            } else if (block.group(1).equals("sh")) {
                block.group(3)
                        .replace("\\\n", " ")
                        .lines()
                        // An option that is added after a comment would be ignored.
                        .map(line -> line.replaceFirst(" +# .*", ""))
                        .filter(line -> line.contains("./dungeonsim "))
                        .filter(line ->
                                hasWebAssembly || !PLAY_PAGE.matcher(line).find())
                        .forEach(line -> run(folder, shortened(line)));
            }
        }
        Files.delete(examples);
    }

    /** Starts the built jar as the launchers do. All pages share one record of classes, so commands start sooner. */
    private static void writeLauncher(Path file) throws IOException {
        String script = """
                #!/bin/sh
                lib='%s'
                . "$lib/launch.sh"
                jar='%s' cache='%s' JAVA_HOME='%s' JAVA_OPTS='%s'
                launch "$@"
                """.formatted(
                        Product.ROOT.resolve("sim-cli/src/dist/lib"),
                        Product.JAR,
                        launcherCache,
                        System.getProperty("java.home"),
                        String.join(" ", Product.SHORT_RUN));
        assertThat(Files.writeString(file, script).toFile().setExecutable(true)).isTrue();
    }

    private static void run(Path folder, String command) {
        Product.Finished finished = Product.run(folder, "sh", "-c", command);
        // With so few games an expectation may fail.
        if (finished.code() != 1 || !command.contains("--expect")) {
            finished.succeeds();
        }
    }

    @ParameterizedTest
    @FieldSource("PAGES")
    void everyLinkLeadsToAFile(String page) {
        Path file = Product.ROOT.resolve(page);
        assertThat(LINK.matcher(Product.read(file))
                        .results()
                        .map(link -> file.resolveSibling(link.group(1)))
                        .filter(Files::notExists))
                .isEmpty();
    }

    @Test
    void theReadmeListsEveryPage() {
        assertThat(Product.read(Product.ROOT.resolve("README.md"))).contains(PAGES.subList(1, PAGES.size()));
    }
}
