package io.dungeonsim.release;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchCondition;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class ArchitectureTest {
    private static final String[] ENGINES = {
        "io.dungeonsim.scoundrel..", "io.dungeonsim.dungeoncards..", "io.dungeonsim.ashardalon.."
    };
    private static final JavaClasses CORE = load("engine-core");
    private static final JavaClasses GAMES = load("engine-scoundrel", "engine-dungeoncards", "engine-ashardalon");
    private static final JavaClasses SHELLS = load("sim-app", "sim-cli");
    private static final JavaClasses DISPLAYS = load("sim-displays");
    private static final Pattern EXPORT = Pattern.compile("exports\\s+([\\w.]+)\\s*;");

    private static JavaClasses load(String... modules) {
        return new ClassFileImporter()
                .importPaths(Arrays.stream(modules)
                        .map(module -> Product.ROOT.resolve(module + "/target/classes"))
                        .toList());
    }

    private static DescribedPredicate<JavaAccess<?>> named(String pattern) {
        return DescribedPredicate.describe(
                pattern, access -> access.getTarget().getFullName().matches(pattern));
    }

    @ParameterizedTest
    @FieldSource("io.dungeonsim.release.Product#GAMES")
    void anEngineNeedsOnlyTheCoreAndExportsOnePackage(String game) throws IOException {
        try (InputStream in =
                Files.newInputStream(Product.ROOT.resolve("engine-" + game + "/target/classes/module-info.class"))) {
            ModuleDescriptor module = ModuleDescriptor.read(in);
            assertThat(module.requires())
                    .extracting(ModuleDescriptor.Requires::name)
                    .isSubsetOf("java.base", "io.dungeonsim.core", "org.jspecify");
            assertThat(module.exports())
                    .extracting(ModuleDescriptor.Exports::source)
                    .containsExactly("io.dungeonsim." + game);
        }
    }

    @Test
    void neitherTheCoreNorTheCommandLineKnowsAGame() {
        for (JavaClasses classes : new JavaClasses[] {CORE, SHELLS}) {
            noClasses()
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(ENGINES)
                    .check(classes);
        }
    }

    @Test
    void theCommandLineAndTheDisplaysUseOnlyExportedPackages() {
        var rule = noClasses().should().dependOnClassesThat().resideInAPackage("io.dungeonsim..internal..");
        rule.check(SHELLS);
        rule.check(DISPLAYS);
    }

    @Test
    void theApplicationLayerKnowsNoCommandLineOrTerminal() {
        noClasses()
                .that()
                .resideInAPackage("io.dungeonsim.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.dungeonsim.cli..", "picocli..", "org.jline..", "me.tongfei..")
                .check(SHELLS);
    }

    @Test
    void packagesThatAreNotExportedFormNoCircle() {
        Set<String> exported = Product.files(Product.ROOT, "module-info.java").stream()
                .flatMap(file -> EXPORT.matcher(Product.read(file)).results())
                .map(export -> export.group(1))
                .collect(Collectors.toSet());
        for (JavaClasses classes : List.of(CORE, GAMES, SHELLS, DISPLAYS)) {
            slices().matching("io.dungeonsim.(**)")
                    .should()
                    .beFreeOfCycles()
                    .ignoreDependency(
                            DescribedPredicate.describe("exported", type -> exported.contains(type.getPackageName())),
                            DescribedPredicate.alwaysTrue())
                    .check(classes);
        }
    }

    @Test
    void eachOfAshardalonsLayersUsesOnlyThoseBelowIt() {
        List<String> layers = Stream.of(
                        "board cards state goals effects combat monsters turn adventure content compiler view bots"
                                .split(" "))
                .map(layer -> "io.dungeonsim.ashardalon.internal." + layer + "..")
                .toList();
        for (int i = 0; i < layers.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(layers.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(layers.subList(i + 1, layers.size()).toArray(String[]::new))
                    .check(GAMES);
        }
    }

    @Test
    void librariesDoNoConsoleInputOrOutput() {
        // OutputFile flushes the console when its caller names /dev/stdout as the file.
        var rule = noClasses()
                .that()
                .haveNameNotMatching(".*\\.OutputFile\\$StandardStream")
                .should()
                .accessTargetWhere(
                        named("java\\.lang\\.System\\.(out|err|in|console|exit)\\b.*|.*printStackTrace\\(\\)"));
        rule.check(CORE);
        rule.check(GAMES);
    }

    @Test
    void noClockSharedGeneratorOrInexactMathsReachesAGame() {
        var forbidden =
                named("java\\.lang\\.System\\.(nanoTime|currentTimeMillis|identityHashCode|getenv|getProperty).*"
                        + "|java\\.lang\\.Math\\.(random|exp|expm1|log|log1p|log10|pow|tanh|sin|cos|tan|cbrt|hypot)\\(.*"
                        + "|java\\.time\\..*|java\\.util\\.(concurrent\\.ThreadLocal|Splittable|)Random\\..*");
        noClasses().should().accessTargetWhere(forbidden).check(GAMES);
        noClasses()
                .that()
                .resideInAnyPackage("..chance", "..game", "..rules", "..replay", "..strategy")
                .should()
                .accessTargetWhere(forbidden)
                .check(CORE);
    }

    @Test
    void everyPackageDeclaresItsNullness() {
        for (JavaClasses classes : new JavaClasses[] {CORE, GAMES, SHELLS, DISPLAYS}) {
            classes()
                    .that()
                    .resideInAPackage("io.dungeonsim..")
                    .should(ArchCondition.from(DescribedPredicate.describe(
                            "be in a @NullMarked package",
                            type -> type.getPackage().isAnnotatedWith("org.jspecify.annotations.NullMarked"))))
                    .check(classes);
        }
    }
}
