package io.dungeonsim.app.render.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One tab of headless Chromium, driven through the DevTools protocol over pipes, so with no port and no driver. */
public final class Browser implements AutoCloseable {
    private static final JsonMapper JSON = new JsonMapper();
    private static final int MINUTES_BEFORE_GIVING_UP = 5;

    private final Process process;
    private final InputStream replies;
    private final List<String> problems = new ArrayList<>();
    private final List<String> requests = new ArrayList<>();
    private String session = "";
    private int lastId;
    private boolean loaded;

    Browser(Path program, Path profile) throws IOException {
        // Chromium reads commands on descriptor 3 and answers on 4; only a shell can set those up.
        List<String> command = new ArrayList<>(List.of(
                "/bin/sh",
                "-c",
                "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >/dev/null",
                program.toString(),
                "--headless",
                "--remote-debugging-pipe",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--user-data-dir=" + profile));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        replies = new BufferedInputStream(process.getInputStream());
        // A browser that hangs then fails the tests instead of stalling the build.
        CompletableFuture.delayedExecutor(MINUTES_BEFORE_GIVING_UP, TimeUnit.MINUTES)
                .execute(this::kill);
        String tab = send("Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId")
                .asString();
        session = send("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
                .get("sessionId")
                .asString();
        for (String domain : List.of("Page", "Runtime", "Log", "Network")) {
            send(domain + ".enable", Map.of());
        }
    }

    /** Finds Chromium or Chrome on the PATH. */
    static Optional<Path> find() {
        return Splitter.on(File.pathSeparatorChar)
                .omitEmptyStrings()
                .splitToStream(System.getenv().getOrDefault("PATH", ""))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .map(File::toPath)
                .filter(program -> Files.exists(Path.of("/bin/sh")))
                .findFirst();
    }

    /** Loads a page afresh in a window of some width. */
    public void open(Path page, String fragment, int width) {
        navigate("about:blank");
        problems.clear();
        requests.clear();
        resize(width);
        navigate(page.toUri() + fragment);
    }

    public void resize(int width) {
        send(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 850, "deviceScaleFactor", 1, "mobile", false));
    }

    void prefer(String colourScheme) {
        send(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colourScheme))));
    }

    /** Returns the value of a script, once any promise that it gives has settled. */
    public JsonNode evaluate(String script) {
        JsonNode reply =
                send("Runtime.evaluate", Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
        if (reply.has("exceptionDetails")) {
            throw new IllegalStateException(script + " failed: " + reply.get("exceptionDetails"));
        }
        return reply.get("result").path("value");
    }

    public String text(String selector) {
        return evaluate(element(selector) + ".textContent").asString();
    }

    public int count(String selector) {
        return evaluate("document.querySelectorAll(" + JSON.writeValueAsString(selector) + ").length")
                .asInt();
    }

    /** Presses a key. The browser acts on a key itself, as by scrolling, only if it is given the key's code. */
    public void press(String key, int code, boolean shift) {
        for (String type : List.of("keyDown", "keyUp")) {
            send(
                    "Input.dispatchKeyEvent",
                    Map.of("type", type, "key", key, "windowsVirtualKeyCode", code, "modifiers", shift ? 8 : 0));
        }
    }

    public void press(String key) {
        press(key, 0, false);
    }

    /** Clicks an element with the mouse, at a share of its width. */
    public void click(String selector, double across) {
        evaluate(element(selector) + ".scrollIntoView({block: 'center'})");
        JsonNode box = evaluate(element(selector) + ".getBoundingClientRect().toJSON()");
        double x = box.get("x").asDouble() + across * box.get("width").asDouble();
        double y = box.get("y").asDouble() + box.get("height").asDouble() / 2;
        for (String type : List.of("mousePressed", "mouseReleased")) {
            send("Input.dispatchMouseEvent", Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
        }
    }

    /** Returns the script errors and the browser's complaints since the page was opened. */
    List<String> problems() {
        evaluate("0");
        return List.copyOf(problems);
    }

    /** Returns every address asked for since the page was opened. */
    List<String> requests() {
        return List.copyOf(requests);
    }

    @Override
    public void close() throws IOException, InterruptedException {
        // Chromium quits when its command pipe closes.
        process.getOutputStream().close();
        if (!process.waitFor(20, TimeUnit.SECONDS)) {
            kill();
        }
    }

    private void kill() {
        if (process.isAlive()) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    private static String element(String selector) {
        return "document.querySelector(" + JSON.writeValueAsString(selector) + ")";
    }

    private void navigate(String address) {
        loaded = false;
        send("Page.navigate", Map.of("url", address));
        while (!loaded) {
            receive();
        }
    }

    private JsonNode send(String method, Map<String, Object> parameters) {
        Map<String, Object> message = session.isEmpty()
                ? Map.of("id", ++lastId, "method", method, "params", parameters)
                : Map.of("id", ++lastId, "method", method, "params", parameters, "sessionId", session);
        try {
            process.getOutputStream().write((JSON.writeValueAsString(message) + "\0").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        JsonNode reply = receive();
        while (reply.path("id").asInt(0) != lastId) {
            reply = receive();
        }
        if (reply.has("error")) {
            throw new IllegalStateException(method + " failed: " + reply.get("error"));
        }
        return reply.get("result");
    }

    private JsonNode receive() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            for (int next = replies.read(); next != 0; next = replies.read()) {
                if (next < 0) {
                    throw new IllegalStateException("the browser has quit");
                }
                bytes.write(next);
            }
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        JsonNode message = JSON.readTree(bytes.toByteArray());
        switch (message.path("method").asString("")) {
            case "Page.loadEventFired" -> loaded = true;
            case "Runtime.exceptionThrown", "Log.entryAdded" ->
                problems.add(message.get("params").toString());
            case "Network.requestWillBeSent" ->
                requests.add(message.at("/params/request/url").asString());
            default -> {}
        }
        return message;
    }
}
