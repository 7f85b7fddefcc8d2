package io.dungeonsim.cli;

import static io.dungeonsim.cli.Invocation.run;
import static io.dungeonsim.cli.WalkPlugin.walk;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.catalog.ArmReader;
import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.UserCode;
import io.dungeonsim.game.GameType;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginTest {
    @TempDir
    Path folder;

    @Test
    void aJarAddsItsGameForThatCommandAlone() {
        assertThat(run("games", "--plugin", WalkPlugin.jar()).succeeds()).contains("four steps", "scoundrel");
        assertThat(run("games").succeeds()).doesNotContain("four steps");
    }

    @Test
    void aFolderOfClassesServesAsAJar() {
        assertThat(run("games", "--plugin", WalkPlugin.jar().resolveSibling("classes"))
                        .succeeds())
                .contains("four steps");
    }

    @Test
    void aJarThatCannotHelpIsRefusedByName() throws IOException {
        run("games", "--plugin", folder.resolve("gone.jar")).isRefused("gone.jar", "no such file");
        run("games", "--plugin", Files.writeString(folder.resolve("text.jar"), "hello"))
                .isRefused("text.jar", "not a jar");
        run("games", "--plugin", folder).isRefused("adds no game or strategy", "META-INF/services");

        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve("io.dungeonsim.game.GameType"), "no.Such\n");
        run("games", "--plugin", folder).isRefused("no.Such");
    }

    @Test
    void aSourceFilePlaysAPlugInsGameAndIsNamedInPrintedCommands() throws IOException {
        Path bot = bot("return decision.view().distance() >= 0 ? \"step\" : \"leap\";");

        assertThat(run("run", walk(), "--strategy", bot, "--set=goal=4", "--games=20")
                        .succeeds())
                .contains("Win rate  100.0%", "--strategy " + bot + " ");
        assertThat(run("replay", walk(), "--strategy", bot + ":mistakes=100%").succeeds())
                .contains("mistakes=100%");
    }

    @Test
    void theCompilersErrorsAreShownWithTheirLines() throws IOException {
        run("run", walk(), "--strategy", bot("return stpe;"))
                .isRefused("MyBot.java does not compile", "MyBot.java:5", "stpe", "^");
    }

    @Test
    void aSourceFileMustHoldAStrategyForThisGame() throws IOException {
        run("run", "scoundrel", "--plugin", WalkPlugin.jar(), "--strategy", bot("return \"step\";"))
                .isRefused("cannot play scoundrel");
        run("run", walk(), "--strategy", Files.writeString(folder.resolve("Empty.java"), "class Empty {}"))
                .isRefused("Empty.java", "implements");
        run("run", walk(), "--strategy", "Gone.java").isRefused("Gone.java", "no such file");
    }

    @Test
    void aStrategyThatChoosesAnIllegalMoveCrashesItsGames() throws IOException {
        Invocation done = run("run", walk(), "--strategy", bot("return \"fly\";"), "--games=3", "--crash-dir", folder);

        assertThat(done.exitCode()).isEqualTo(1);
        assertThat(done.err()).contains("3 games", "fly");
    }

    @Test
    void packedCodeRebuildsAnArmWhereItsFilesAreMissing() throws IOException {
        Path bot = bot("return \"leap\";");
        Arm arm;
        UserCode code;
        try (Catalog here = Catalog.open(List.of(WalkPlugin.jar()))) {
            arm = arm(here, here.game("walk"), bot + ":mistakes=10%");
            code = UserCode.of(here);
            Files.delete(bot);

            try (Catalog there = code.unpack(Files.createDirectory(folder.resolve("there")))) {
                Arm rebuilt = new ArmReader(there).read(arm.definition());

                assertThat(rebuilt.definition()).isEqualTo(arm.definition());
                assertThat(Simulation.of(rebuilt).run().winRate())
                        .isEqualTo(Simulation.of(arm).run().winRate());
            }
        }
    }

    private static <M, V> Arm arm(Catalog catalog, GameType<M, V, ?> type, String strategy) {
        return Arm.of(type.compile(type.schema().defaults().with("goal", 7)), catalog.strategy(type, strategy));
    }

    private Path bot(String body) throws IOException {
        return Files.writeString(folder.resolve("MyBot.java"), """
                import io.dungeonsim.strategy.*;

                public class MyBot implements Strategy<String, walk.Walk.View> {
                    public String choose(Decision<String, walk.Walk.View> decision, io.dungeonsim.chance.Rng random) {
                        %s
                    }
                }
                """.formatted(body));
    }
}
