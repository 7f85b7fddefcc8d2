package io.dungeonsim.app.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.protocol.JsonReader;
import io.dungeonsim.json.JsonForm;
import io.dungeonsim.testing.Mutations;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerTest {
    private static final Catalog CATALOG = Catalog.open(List.of(Stream.of("examples", "../examples")
            .map(folder -> Path.of(folder, "games/KuhnPoker.java"))
            .filter(Files::exists)
            .findFirst()
            .orElseThrow()));
    private static final String ENDLESS = "'game':'scoundrel','strategy':'random','games':1e15,'threads':1";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Server server = new Server(CATALOG, List.of(), "test", out);

    @AfterAll
    static void closeCatalog() {
        CATALOG.close();
    }

    private static String request(Object id, String method, String params) {
        return ("{'jsonrpc':'2.0','id':" + id + ",'method':'" + method + "','params':{" + params + "}}")
                .replace('\'', '"');
    }

    private List<Object> send(byte[] input) {
        out.reset();
        server.serve(new ByteArrayInputStream(input));
        return out.toString(UTF_8).lines().map(JsonReader::read).toList();
    }

    private List<Object> send(String... lines) {
        return send(String.join("\n", lines).getBytes(UTF_8));
    }

    private Object answer(String method, String params) {
        List<Object> messages = send(request(1, method, params));
        return messages.get(messages.size() - 1);
    }

    private Object call(String method, String params) {
        Object answer = answer(method, params);
        assertThat(at(answer, "error")).isNull();
        return at(answer, "result");
    }

    private static Object at(Object json, String... path) {
        Object value = json;
        for (String name : path) {
            value = ((Map<?, ?>) value).get(name);
        }
        return value;
    }

    private static long code(Object answer) {
        return (Long) at(answer, "error", "code");
    }

    @Test
    void matchesArePlayedUndoneSavedAndLoadedApart() {
        Object opening = call("match.start", "'game':'scoundrel','seed':'42'");
        call("match.start", "'game':'scoundrel','seed':42.0");
        Object fled = call("match.play", "'match':1,'move':'FLEE'");
        String replay = JsonForm.text(at(call("match.save", "'match':1"), "replay"));

        assertThat(at(call("match.view", "'match':2"), "view")).isEqualTo(at(opening, "view"));
        assertThat(at(call("match.load", "'replay':" + replay), "view")).isEqualTo(at(fled, "view"));
        assertThat(at(call("match.view", "'match':3,'eventsFrom':1"), "events")).isEqualTo(at(fled, "events"));
        assertThat(at(call("match.undo", "'match':1"), "view")).isEqualTo(at(opening, "view"));
        assertThat(code(answer("match.load", "'replay':" + replay.replace("42", "43"))))
                .isEqualTo(2);
    }

    @Test
    void aGameFromASampleIsAskedAboutAsItWasDealt() {
        String redraws = "'redraws':[{'after':0,'seat':0,'seed':'5'}]";
        call("match.load", "'replay':{'format':2,'game':'scoundrel','seed':'1','moves':['flee']," + redraws + "}");
        List<?> legal = (List<?>) at(call("match.view", "'match':1"), "legal");

        List<?> moves = (List<?>) at(call("match.odds", "'match':1,'strategy':'random','games':2"), "moves");
        assertThat(moves.stream().map(move -> at(move, "move"))).containsExactlyInAnyOrderElementsOf(legal);
        assertThat(at(call("match.hint", "'match':1,'strategy':'random'"), "move"))
                .isIn(legal);
    }

    @Test
    void aParseErrorDoesNotNameTheParsersSettings() {
        List<Object> answers = send("{", "[1}", "[NaN]", "[+1]", "// note", "[".repeat(200));

        assertThat(answers.stream().map(answer -> (String) at(answer, "error", "message")))
                .allSatisfy(message ->
                        assertThat(message).startsWith("not JSON: ").doesNotContain("Feature", "Source", "`"));
    }

    @Test
    void errorsHaveTheCodesOfJsonRpc() {
        call("match.start", "'game':'scoundrel'");
        List<Object> answers = send(
                "{",
                "x".repeat(Server.LONGEST_LINE + 1),
                "[]",
                "{\"id\":1,\"method\":\"hello\"}",
                request(1, "match.ply", ""),
                request(1, "match.view", "'match':2"),
                request(1, "match.view", "'match':1,'saet':0"),
                request(1, "match.play", "'match':1,'move':'dance'"),
                request(1, "match.undo", "'match':1"));

        assertThat(answers.stream().map(ServerTest::code))
                .containsExactly(-32700L, -32600L, -32600L, -32600L, -32601L, -32602L, -32602L, 1L, 1L);
    }

    @Test
    void anArrayGetsOneArrayBackAndANotificationGetsNothing() {
        String notification = "{\"jsonrpc\":\"2.0\",\"method\":\"match.start\",\"params\":{\"game\":\"scoundrel\"}}";
        String hint = request("'a'", "match.hint", "'match':1,'strategy':'random'");

        assertThat(send(notification, "[" + notification + "]")).isEmpty();
        List<?> answers =
                (List<?>) send("[" + hint + "," + notification + ",7]").get(0);
        assertThat(answers.stream().map(answer -> at(answer, "id"))).containsExactly("a", null);
    }

    @Test
    void aDamagedMessageGetsAnAnswerAndDisturbsNoMatch() {
        for (int i = 0; i < 9; i++) {
            call("match.start", "'game':'scoundrel'");
        }
        Object before = call("match.start", "'game':'scoundrel'");
        call("env.open", "'game':'scoundrel','count':2");
        List<String> sound = List.of(
                request(
                        1,
                        "match.start",
                        "'game':'scoundrel','seed':3,'set':['player.hp=9'],'rules':{'room':{'size':3}}"),
                request(1, "match.load", "'replay':{'format':1,'game':'scoundrel','seed':'1','moves':['flee']}"),
                request(1, "match.play", "'match':1,'seat':0,'move':'flee'"),
                request(1, "match.view", "'match':1,'eventsFrom':0"),
                request(1, "match.hint", "'match':1,'strategy':'random','timeout':99"),
                request(1, "env.reset", "'env':1,'seeds':[1,2],'moves':true"),
                request(1, "env.step", "'env':1,'actions':[0,2]"),
                request(1, "cancel", "'id':7"));
        Mutations mutations = new Mutations();
        for (int i = 0; i < 2000; i++) {
            byte[] line = mutations.of(sound);
            String text = new String(line, UTF_8);
            List<Object> answers = send(line);

            assertThat(answers).as(text).hasSizeBetween(text.startsWith("{\"jsonrpc\":\"2.0\",\"id\":") ? 1 : 0, 1);
            assertThat(answers.toString()).as(text).doesNotContain("code=" + RpcException.INTERNAL_ERROR);
        }
        assertThat(call("match.view", "'match':10,'eventsFrom':0")).isEqualTo(before);
    }

    @Test
    void noMessageRunsCode(@TempDir Path folder) throws IOException {
        String made = folder.resolve("made").toString().replace('\\', '/');
        String source = made + ".java";
        Files.writeString(Path.of(source), "class made {}");
        call("match.start", "'game':'kuhn-poker'");
        for (String code : List.of("exec:touch " + made, source, "random; seat 1=exec:touch " + made)) {
            Stream.of(
                            answer("match.hint", "'match':1,'strategy':'" + code + "'"),
                            answer("match.odds", "'match':1,'strategy':'" + code + "'"),
                            answer("batch.run", "'game':'kuhn-poker','strategy':'" + code + "'"),
                            answer("batch.run", "'game':'kuhn-poker','seats':{'1':'" + code + "'}"),
                            answer("env.open", "'game':'kuhn-poker','opponent':'" + code + "'"))
                    .forEach(refusal -> assertThat((String) at(refusal, "error", "message"))
                            .contains(code.startsWith("random") ? "unknown strategy" : "would run code"));
        }
        assertThat(Path.of(made)).doesNotExist();
        assertThat(CATALOG.sourceFiles()).isEmpty();
    }

    @Test
    void aSeatIsToldNothingOfAnothersCardOrMoves() {
        Object first = call("match.start", "'game':'kuhn-poker','seed':123456");
        Object second = call("match.view", "'match':1,'seat':1,'eventsFrom':0");

        assertThat(first.toString()).doesNotContain((String) at(second, "view", "card"), "123456");
        assertThat(second.toString()).doesNotContain((String) at(first, "view", "card"));
        assertThat((List<?>) at(second, "events")).isNotEmpty();
        assertThat((List<?>) at(second, "legal")).isEmpty();
        for (Object refusal : List.of(
                answer("match.hint", "'match':1,'seat':1"), answer("match.play", "'match':1,'seat':1,'move':'x'"))) {
            assertThat(at(refusal, "error", "message")).isEqualTo("seat 0 is to move, and not seat 1");
        }
    }

    @Test
    void otherRequestsAreAnsweredDuringABatchAndCancellingGivesAPartialResult() {
        List<Object> answers =
                send(request(1, "batch.run", ENDLESS), request(2, "hello", ""), request(3, "cancel", "'id':1")).stream()
                        .filter(message -> at(message, "id") != null)
                        .toList();

        assertThat(at(answers.get(0), "id")).isEqualTo(2L);
        assertThat(answers)
                .filteredOn(answer -> at(answer, "id").equals(1L))
                .singleElement()
                .satisfies(batch -> assertThat(at(batch, "result", "partial")).isEqualTo(true));
    }

    @Test
    void aBatchStopsWhenTheHostHasGone() {
        int[] writes = {0};
        Server orphan = new Server(CATALOG, List.of(), "test", new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                writes[0]++;
                throw new IOException("Broken pipe");
            }
        });

        orphan.serve(new ByteArrayInputStream(request(1, "batch.run", ENDLESS).getBytes(UTF_8)));

        assertThat(writes[0]).isPositive();
    }
}
