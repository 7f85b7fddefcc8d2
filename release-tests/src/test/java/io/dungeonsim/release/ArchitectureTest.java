package io.dungeonsim.release;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class ArchitectureTest {
    private static final String[] ENGINES = {
        "io.dungeonsim.scoundrel..", "io.dungeonsim.dungeoncards..", "io.dungeonsim.ashardalon.."
    };
    private static final JavaClasses CORE = load("engine-core");
    private static final JavaClasses GAMES = load("engine-scoundrel", "engine-dungeoncards", "engine-ashardalon");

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
        for (JavaClasses classes : new JavaClasses[] {CORE, load("sim-cli")}) {
            noClasses()
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(ENGINES)
                    .check(classes);
        }
    }

    @Test
    void theCommandLineAndTheDisplaysUseOnlyExportedPackages() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.dungeonsim..internal..")
                .check(load("sim-cli", "sim-displays"));
    }

    @Test
    void librariesDoNoConsoleInputOrOutput() {
        var rule = noClasses()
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
        for (JavaClasses classes : new JavaClasses[] {CORE, GAMES, load("sim-cli", "sim-displays")}) {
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
