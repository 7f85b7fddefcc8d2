package io.dungeonsim.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.UserCode;
import io.dungeonsim.cli.Cli;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.game.GameType;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Tally;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SparkTest {
    // On loopback, and configured for Kryo as many clusters are.
    private static final List<String> SETTINGS = List.of(
            "spark.driver.host=127.0.0.1",
            "spark.driver.bindAddress=127.0.0.1",
            "spark.ui.enabled=false",
            "spark.serializer=org.apache.spark.serializer.KryoSerializer",
            "spark.kryo.registrationRequired=true",
            "spark.master.rest.enabled=false");

    // The first task that loads this plug-in fails. Each executor that loads it leaves its process id.
    private static final String FLAKY_PLUGIN = """
            import io.dungeonsim.strategy.*;
            import java.io.File;
            import java.util.List;

            public class Flaky implements StrategyPlugin {
                public List<StrategyType<?, ?>> strategies(String game) {
                    String marks = System.getProperty("flaky.marks");
                    if (marks != null) {
                        new File(marks, "executor-" + ProcessHandle.current().pid()).mkdir();
                        if (new File(marks, "failed").mkdir()) {
                            throw new IllegalStateException("the planned failure");
                        }
                    }
                    return List.of(StrategyType.builder("first", (g, spec) -> (d, random) -> d.moves().get(0)).build());
                }
            }
            """;

    private static final String SOURCE_STRATEGY = """
            import io.dungeonsim.strategy.*;

            public class Last<M, V> implements Strategy<M, V> {
                public M choose(Decision<M, V> decision, io.dungeonsim.chance.Rng random) {
                    return decision.moves().get(decision.moveCount() - 1);
                }
            }
            """;

    private static final String STUCK_STRATEGY = """
            import io.dungeonsim.strategy.*;

            public class Stuck<M, V> implements Strategy<M, V> {
                public M choose(Decision<M, V> decision, io.dungeonsim.chance.Rng random) {
                    new java.util.concurrent.Semaphore(0).acquireUninterruptibly();
                    return null;
                }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void separateExecutorsGiveTheBytesOfALocalRunThoughATaskFailsOnce() throws Exception {
        Path marks = Files.createDirectory(folder.resolve("marks"));
        Path table = folder.resolve("games.csv");
        Path rules = Files.writeString(folder.resolve("sturdy.yaml"), "player: {hp: 60}\n");
        Path source = Files.writeString(folder.resolve("Last.java"), SOURCE_STRATEGY);
        List<String> command = List.of(
                "compare",
                "scoundrel",
                "--games=3000",
                "--plugin=" + flakyPlugin(),
                "--rules=" + rules,
                "--strategy=first",
                "--vs=strategy=" + source,
                "--vs=strategy=greedy",
                "--games-csv=" + table);
        String local = run(session -> {}, command);
        String localRows = Files.readString(table);
        Files.delete(table);

        Process driver = submit(marks, command);
        try {
            assertThat(driver.waitFor(10, TimeUnit.MINUTES)).isTrue();
        } finally {
            driver.descendants().forEach(ProcessHandle::destroyForcibly);
            driver.destroyForcibly();
        }

        String log = Files.readString(folder.resolve("err"));
        assertThat(driver.exitValue()).as(log).isZero();
        assertThat(Files.readString(folder.resolve("out"))).isEqualTo(local);
        assertThat(table).content().isEqualTo(localRows);
        assertThat(log).contains("Lost task", "the planned failure");
        assertThat(marks.toFile().list())
                .filteredOn(name -> name.startsWith("executor-"))
                .hasSize(2)
                .doesNotContain("executor-" + driver.pid());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anOutsideBotPlaysOnTheExecutors() {
        String flees = "exec:while read -r line; do case $line in *decide*) echo '{\"move\":\"flee\"}' ;; esac; done";
        List<String> command =
                List.of("run", "scoundrel", "--set=limits.decisions=1", "--games=20", "--strategy=" + flees);
        try (Cluster cluster = localCluster()) {
            assertThat(run(session -> session.useCluster(cluster::backend), command))
                    .isEqualTo(run(session -> {}, command));
        }
    }

    @Test
    void everyBatchCommandGivesTheBytesOfALocalRun() {
        try (Cluster cluster = localCluster()) {
            for (String line : List.of(
                    "run dungeoncards --strategy=random --games=50000 --seed=-7",
                    "run scoundrel --strategy=greedy --precision=1%",
                    "sweep scoundrel --strategy=greedy --games=200 --vary=player.hp=20..22",
                    "tune scoundrel --strategy=greedy --games=200 --vary=player.hp=30..40 --target=50%",
                    "impact dungeoncards --strategy=random --games=100",
                    "find scoundrel --strategy=greedy --where=outcome=won --limit=3",
                    "solve scoundrel --games=20",
                    "run ashardalon --strategy=random --games=20")) {
                List<String> command = List.of((line + " --format=json").split(" "));
                List<String> saved = new ArrayList<>(command);
                saved.add("--checkpoint=" + folder.resolve(Integer.toHexString(line.hashCode())));

                assertThat(run(session -> session.useCluster(cluster::backend), saved))
                        .as(line)
                        .isEqualTo(run(session -> {}, command));
            }
        }
    }

    @Test
    void positionsDealsDefinitionsAndLeadersReachTheExecutors() throws IOException {
        Path save = folder.resolve("save.json");
        run(session -> {}, List.of("replay", "scoundrel", "--strategy=greedy", "--until=5", "--save=" + save));
        Path deals = Files.writeString(folder.resolve("deals.txt"), "2C 3C 4C 5D 2H\nAS AC KS KC QS\n");
        List<String> shared =
                List.of("scoundrel", "--strategy=greedy", "--games=40", "--define=hurt=sum(fought.damage)");
        try (Cluster cluster = localCluster()) {
            for (List<String> own : List.of(
                    List.of("compare", "--from=" + save, "--vs=player.hp=30"),
                    List.of("run", "--deals=" + deals),
                    List.of("sweep", "--vary=deck.remove=2 of AS,AC,KS", "--format=csv"))) {
                List<String> command =
                        Stream.concat(own.stream(), shared.stream()).toList();
                assertThat(run(session -> session.useCluster(cluster::backend), command))
                        .contains("hurt")
                        .isEqualTo(run(session -> {}, command));
            }
        }
    }

    @Test
    void oddsAStudyAndATournamentGiveTheBytesOfALocalRun() {
        Path save = folder.resolve("save.json");
        run(session -> {}, List.of("replay", "scoundrel", "--strategy=greedy", "--until=5", "--save=" + save));
        try (Cluster cluster = localCluster()) {
            for (List<String> command : List.of(
                    List.of("odds", save.toString(), "--strategy=greedy", "--games=40"),
                    List.of("study", "scoundrel", "--strategy=greedy", "--games=2", "--define=flights=count(fled)"),
                    List.of(
                            "tournament",
                            "kuhn-poker",
                            "--plugin=../examples/games/KuhnPoker.java",
                            "--games=4",
                            "--entrant=random",
                            "--entrant=expert"))) {
                assertThat(run(session -> session.useCluster(cluster::backend), command))
                        .as(command.get(0))
                        .isEqualTo(run(session -> {}, command));
            }
        }
    }

    @Test
    void botsThatAreTrainedBetweenBatchesReachTheExecutors() {
        Path bots = folder.resolve("bots");
        String line = "sweep scoundrel --vary=player.hp=30..31 --precision=20% --games=30 --train --effort=0.001";
        List<String> command = new ArrayList<>(List.of(line.split(" ")));
        command.add("--bot-dir=" + bots);
        String local = run(session -> {}, command);
        try (Cluster cluster = localCluster()) {
            // With the files gone, a bot can reach an executor only by being sent.
            Function<Catalog, Backend> withoutFiles = catalog -> {
                Backend backend = cluster.backend(catalog);
                return (batch, monitor) -> {
                    catalog.bots()
                            .keySet()
                            .forEach(name -> Path.of(name).toFile().delete());
                    return backend.run(batch, monitor);
                };
            };
            assertThat(run(session -> session.useCluster(withoutFiles), command))
                    .isEqualTo(local);
        }
        assertThat(bots).isEmptyDirectory();
    }

    @Test
    void aGameThatNeverReturnsIsNamedOnTheDriverOrTimesOut() throws IOException {
        Path source = Files.writeString(folder.resolve("Stuck.java"), STUCK_STRATEGY);
        try (Cluster cluster = localCluster();
                Catalog catalog = Catalog.open(List.of())) {
            Batch batch = Batch.of(List.of(arm(catalog, catalog.game("scoundrel"), source.toString())), 7, 1);
            Backend backend = cluster.backend(catalog);
            List<Long> named = new ArrayList<>();

            Tally limited = backend.run(batch.withTimeout(Duration.ofSeconds(1)), Monitor.NONE);
            Tally cancelled = backend.run(batch, new Monitor() {
                @Override
                public void slowGame(int arm, long seed, Duration time) {
                    named.add(seed);
                }

                @Override
                public boolean isCancelled() {
                    return !named.isEmpty();
                }
            });

            assertThat(limited.summary(0, false).crashes()).containsOnlyKeys("timeout");
            assertThat(cancelled.games()).isZero();
            assertThat(named).containsExactly(7L, 7L);
        }
    }

    @Test
    void anExecutorCompilesAnArmOnceForAllTasksAndBatches() throws IOException {
        try (Cluster cluster = localCluster();
                Catalog catalog = Catalog.open(List.of())) {
            JavaSparkContext spark = cluster.context();
            Batch batch = Batch.of(List.of(arm(catalog, catalog.game("scoundrel"), "random")), 1, 10);
            ExecutorCache cache = ExecutorCache.of("test", spark.broadcast(UserCode.of(catalog)));
            Broadcast<String> text = spark.broadcast(batch.toText());

            Batch first = cache.batch(text);
            assertThat(cache.batch(text)).isSameAs(first);
            Batch next = cache.batch(spark.broadcast(batch.withSeeds(11, 5).toText()));
            assertThat(next.firstSeed()).isEqualTo(11);
            assertThat(next.arms().get(0)).isSameAs(first.arms().get(0));
        }
    }

    private static <M, V> Arm arm(Catalog catalog, GameType<M, V, ?> type, String strategy) {
        return Arm.of(type.compile(type.schema().defaults()), catalog.strategy(type, strategy));
    }

    private static Cluster localCluster() {
        SparkConf settings = new SparkConf()
                .setMaster("local[2]")
                .set("spark.log.level", "WARN")
                .set("spark.executor.heartbeatInterval", "2s");
        SETTINGS.forEach(setting -> settings.set(setting.replaceAll("=.*", ""), setting.replaceAll(".*=", "")));
        return new Cluster(settings);
    }

    private Process submit(Path marks, List<String> command) throws IOException {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getenv("SPARK_HOME") + "/jars" + File.separator + "*",
                "org.apache.spark.deploy.SparkSubmit",
                "--master",
                "local-cluster[2,1,1024]"));
        Stream.concat(
                        SETTINGS.stream(),
                        Stream.of(
                                "spark.scheduler.minRegisteredResourcesRatio=1",
                                "spark.scheduler.maxRegisteredResourcesWaitingTime=300s",
                                "spark.cores.max=2",
                                "spark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1 -Dflaky.marks=" + marks))
                .forEach(setting -> words.addAll(List.of("--conf", setting)));
        words.add(System.getProperty("application.jar"));
        words.addAll(command);
        return new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile())
                .start();
    }

    private Path flakyPlugin() throws IOException {
        Path classes = folder.resolve("classes");
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve("io.dungeonsim.strategy.StrategyPlugin"), "Flaky\n");
        Path source = Files.writeString(folder.resolve("Flaky.java"), FLAKY_PLUGIN);
        Path jar = folder.resolve("flaky.jar");
        tool("javac", "-proc:none", "-cp", System.getProperty("application.jar"), "-d", "" + classes, "" + source);
        tool("jar", "--create", "--file", "" + jar, "-C", "" + classes, ".");
        return jar;
    }

    private static void tool(String name, String... args) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args))
                .isZero();
    }

    private static String run(Consumer<Session> prepare, List<String> command) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Session session = Session.of(InputStream.nullInputStream(), out, err);
        prepare.accept(session);
        int code = Cli.run(session, command.toArray(String[]::new));
        assertThat(code).as(err.toString(StandardCharsets.UTF_8)).isZero();
        return out.toString(StandardCharsets.UTF_8);
    }
}
