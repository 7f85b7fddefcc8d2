package io.dungeonsim.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.replay.Replay;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShrinkCommandTest {
    private static final String COUNTER = """
            import io.dungeonsim.game.*;
            import io.dungeonsim.rules.*;
            import java.util.List;
            import java.util.function.Consumer;

            public class Counter implements GameType<String, Integer, String> {
                static final RuleSchema SCHEMA = RuleSchema.builder(new RuleGroup()).build();
                public String id() { return "counter"; }
                public String description() { return "Counts."; }
                public RuleSchema schema() { return SCHEMA; }
                public Game<String, Integer, String> compile(Rules rules) {
                    return Game.of(this, rules, List.of(), Position::new);
                }
                static class Position implements State<String, Integer, String> {
                    int count;
                    public void reset(long seed, Consumer<? super String> events) { count = 0; }
                    public void legalMoves(MoveList moves) { moves.add(0); moves.add(1); moves.add(3); }
                    public void apply(int move, Consumer<? super String> events) { count += move; if (count >= 12) { %s } }
                    public boolean isOver() { return count >= 30; }
                    public boolean isWon() { return isOver(); }
                    public String cause() { return "none"; }
                    public void metrics(int[] values) {}
                    public double progress() { return Math.min(1, count / 30.0); }
                    public void copyFrom(State<String, Integer, String> other) { count = ((Position) other).count; }
                    public void resample(long seed) {}
                    public Integer view() { return count; }
                    public String move(int code) { return "add " + code; }
                    public void checksum(Checksum sum) { sum.add(count); }
                }
            }
            """;

    @TempDir
    Path folder;

    private Path counter(String fault) throws Exception {
        return Files.writeString(folder.resolve("Counter.java"), COUNTER.formatted(fault));
    }

    /** Runs the shrink command that some output printed, and returns the file that it saved. */
    private Replay followAdvice(String output) {
        String line =
                output.substring(output.indexOf(" shrink ")).lines().findFirst().orElseThrow();
        Path saved = folder.resolve("shrunk.json");
        List<String> words = Pattern.compile("'([^']*)'|\\S+")
                .matcher(line)
                .results()
                .map(word -> word.group(1) == null ? word.group() : word.group(1))
                .map(word -> word.equals("shrunk.json") ? saved.toString() : word)
                .toList();
        assertThat(Invocation.run(words, "--effort=0.05").succeeds()).contains("became");
        return Replay.read(saved);
    }

    @Test
    void aCrashedBatchPrintsACommandThatShrinksTheCrash() throws Exception {
        Path game = counter("throw new IllegalStateException();");

        String advice = Invocation.run("run", "counter", "--plugin", game, "--games=3", "--crash-dir", folder)
                .err();

        assertThat(followAdvice(advice).moves()).containsExactly("add 3", "add 3", "add 3", "add 3");
    }

    @Test
    void theCommandForACrashedStrategyNamesIt() throws Exception {
        Path bot = Files.writeString(folder.resolve("Fussy.java"), """
                import io.dungeonsim.scoundrel.*;
                import io.dungeonsim.strategy.*;

                public class Fussy implements Strategy<ScoundrelMove, ScoundrelView> {
                    public ScoundrelMove choose(Decision<ScoundrelMove, ScoundrelView> decision, io.dungeonsim.chance.Rng random) {
                        return decision.moves().get(decision.view().hp() < 9 ? 99 : 0);
                    }
                }
                """);

        String advice = Invocation.run("run", "scoundrel", "--strategy", bot, "--games=9", "--crash-dir", folder)
                .err();

        assertThat(followAdvice(advice).moves()).hasSize(1);
    }

    @Test
    void aFailedCheckPrintsACommandThatShrinksTheFault() throws Exception {
        Path game = counter("count += events == null ? 0 : 1;");

        String advice = Invocation.run("check", "counter", "--plugin", game).out();

        assertThat(advice).contains("listening");
        assertThat(followAdvice(advice).moves()).hasSize(4);
    }

    @Test
    void thePrintedTestCompilesAndFailsWhileTheFaultRemains() throws Exception {
        Path saved = folder.resolve("long.json");
        Invocation.run("replay", "scoundrel", "--set", "player.hp=40", "--strategy=random", "--save", saved)
                .succeeds();
        String test = Invocation.run(
                        "shrink",
                        saved,
                        "--where=hp>=21",
                        "--where=event!~\"\\é",
                        "--where=decisions>0",
                        "--effort=0.01",
                        "--junit")
                .succeeds();
        assertFails(test, "hp>=21 and event!~\"\\é");
    }

    @Test
    void aGameFromASampleKeepsItsRedrawOnItsOwnSeed() throws Exception {
        Path start = folder.resolve("start.json");
        Path sampled = folder.resolve("sampled.json");
        Path shrunk = folder.resolve("shrunk.json");
        List<String> player = List.of("scoundrel", "--strategy=greedy@1", "--set=player.hp=99");
        Invocation.run("replay", player, "--until=0", "--save", start).succeeds();
        Invocation.run("replay", player, "--from", start, "--save", sampled).succeeds();
        List<Object> shrink = List.of("shrink", sampled, "--where=event=fought:monster=AS", "--effort=0.01");

        String test = Invocation.run(shrink, "--same-seed", "--save", shrunk, "--junit")
                .succeeds();

        assertThat(Replay.read(shrunk).redraws())
                .isEqualTo(Replay.read(sampled).redraws())
                .hasSize(1);
        assertThat(Replay.read(shrunk).moves())
                .hasSizeLessThan(Replay.read(sampled).moves().size())
                .last()
                .asString()
                .endsWith("AS");
        Invocation.run("replay", shrunk).succeeds();
        assertFails(test, "monster=AS");
        Invocation.run(shrink, "--save", shrunk).succeeds();
        assertThat(Replay.read(shrunk).moves()).hasSize(1);
        assertThat(Replay.read(shrunk).redraws()).isEmpty();
    }

    private void assertFails(String test, String message) throws Exception {
        Path source = Files.writeString(folder.resolve("ShrunkGameTest.java"), test);

        String[] arguments = Invocation.words("-proc:none", "-cp", System.getProperty("java.class.path"), source);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Class<?> type = loader.loadClass("ShrunkGameTest");
            Constructor<?> maker = type.getDeclaredConstructor();
            Method method = type.getDeclaredMethod("theFaultIsGone");
            maker.setAccessible(true);
            method.setAccessible(true);
            assertThatThrownBy(() -> method.invoke(maker.newInstance()))
                    .cause()
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContaining(message);
        }
    }

    @Test
    void aFileThatDoesNotShowTheFaultIsRefusedAndNothingIsWritten() {
        Path saved = folder.resolve("long.json");
        Path out = folder.resolve("short.json");
        Invocation.run("replay", "scoundrel", "--strategy=random", "--save", saved)
                .succeeds();

        Invocation.run("shrink", saved, "--save", out).isRefused("does not crash", "--where");
        Invocation.run("shrink", saved, "--save", out, "--where=outcome=won").isRefused("outcome=won");
        assertThat(out).doesNotExist();
    }
}
