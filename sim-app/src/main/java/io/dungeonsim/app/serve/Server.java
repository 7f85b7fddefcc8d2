package io.dungeonsim.app.serve;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.protocol.Fields;
import io.dungeonsim.app.protocol.JsonReader;
import io.dungeonsim.app.protocol.LineReader;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers JSON-RPC 2.0 requests, a message a line, as docs/protocols.md specifies. Requests take effect in the order in
 * which they come. Hints, odds and batches then run on their own threads, and are answered when they end.
 */
public final class Server implements AutoCloseable {
    static final int LONGEST_LINE = 16 << 20;
    private static final int PROTOCOL = 1;
    private static final int MOST_RUNNING = 64;
    private static final int MOST_IN_ONE_LINE = 10_000;

    private final Outbox outbox;
    private final EnvironmentMethods environments;
    private final Map<String, Method> methods = new LinkedHashMap<>();
    private final Set<RunningRequest> running = ConcurrentHashMap.newKeySet();
    private final Phaser unanswered = new Phaser(1);

    /** Takes the {@code exec:} commands and source files that requests may name as strategies. */
    public Server(Catalog catalog, List<String> allowedCode, String version, OutputStream out) {
        outbox = new Outbox(out);
        Setups setups = new Setups(catalog, allowedCode);
        environments = new EnvironmentMethods(setups);
        Stream.of(
                        List.of(Method.of("hello", params -> hello(version)), Method.of("cancel", this::cancel, "id")),
                        new GameMethods(setups).all(),
                        new MatchMethods(setups).all(),
                        new BatchMethods(setups).all(),
                        environments.all())
                .flatMap(List::stream)
                .forEach(method -> methods.put(method.name(), method));
    }

    /** Answers until the input ends or the host stops reading, and then waits for the requests that are running. */
    public void serve(InputStream in) {
        LineReader lines = new LineReader(in, LONGEST_LINE);
        while (!outbox.isBroken()) {
            try {
                byte[] line = lines.read();
                if (line == null) {
                    break;
                }
                answerLine(line);
            } catch (LineReader.TooLongException oversized) {
                refuse(RpcException.INVALID_REQUEST, String.valueOf(oversized.getMessage()));
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
        unanswered.arriveAndAwaitAdvance();
    }

    @Override
    public void close() {
        running.forEach(RunningRequest::cancel);
        environments.close();
    }

    private void answerLine(byte[] line) {
        if (line.length == 0 || (line.length == 1 && line[0] == '\r')) {
            return;
        }
        Object message;
        try {
            message = JsonReader.read(line);
        } catch (BadInputException malformed) {
            refuse(RpcException.PARSE_ERROR, String.valueOf(malformed.getMessage()));
            return;
        }
        if (!(message instanceof List<?> several)) {
            sendWhenDone(answer(message, true));
        } else if (several.isEmpty() || several.size() > MOST_IN_ONE_LINE) {
            refuse(RpcException.INVALID_REQUEST, "an array holds 1 to " + MOST_IN_ONE_LINE + " requests");
        } else {
            List<CompletableFuture<Optional<String>>> parts =
                    several.stream().map(one -> answer(one, false)).toList();
            sendWhenDone(CompletableFuture.allOf(parts.toArray(CompletableFuture<?>[]::new))
                    .thenApply(done -> Optional.of(parts.stream()
                                    .flatMap(part -> part.join().stream())
                                    .collect(Collectors.joining(",", "[", "]")))
                            .filter(array -> !array.equals("[]"))));
        }
    }

    /** Returns the line that answers a message. There is none for a notification, or if it has been sent with bytes. */
    private CompletableFuture<Optional<String>> answer(@Nullable Object message, boolean alone) {
        Request request;
        try {
            request = Request.of(message);
        } catch (RpcException invalid) {
            return CompletableFuture.completedFuture(Optional.of(error(Request.idOf(message), invalid)));
        }
        CompletableFuture<Optional<String>> line = new CompletableFuture<>();
        try {
            Answer answer = call(request, alone);
            if (answer instanceof Answer.Later later) {
                start(request, later, line);
            } else if (answer instanceof Answer.Binary binary) {
                respond(request, binary::result)
                        .ifPresent(text -> outbox.send(text, binary.frame().bytes()));
                line.complete(Optional.empty());
            } else {
                line.complete(respond(request, ((Answer.Now) answer)::result));
            }
        } catch (RuntimeException | VirtualMachineError | AssertionError | LinkageError failure) {
            line.complete(failed(request, failure));
        }
        return line;
    }

    private Answer call(Request request, boolean alone) {
        Method method = methods.get(request.method());
        if (method == null) {
            throw new RpcException(
                    RpcException.METHOD_NOT_FOUND, Spelling.unknown("method", request.method(), methods.keySet()));
        }
        Fields params = request.fields().allowOnly(method.parameters());
        if (!alone && params.flag("binary")) {
            throw Fields.error("binary", "cannot be used in an array of requests");
        }
        return method.handler().apply(params);
    }

    private void start(Request request, Answer.Later later, CompletableFuture<Optional<String>> line) {
        if (running.size() >= MOST_RUNNING) {
            throw new RpcException(RpcException.TOO_MANY, MOST_RUNNING + " requests are running already");
        }
        RunningRequest own = new RunningRequest(request.id(), outbox);
        Thread thread = new Thread(
                () -> {
                    Optional<String> text;
                    try {
                        text = respond(request, () -> later.work().apply(own));
                    } catch (Throwable failure) {
                        text = failed(request, failure);
                    }
                    running.remove(own);
                    line.complete(text);
                },
                "dungeonsim-" + request.method());
        thread.setDaemon(true);
        running.add(own);
        thread.start();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The phaser is what waits for it.
    private void sendWhenDone(CompletableFuture<Optional<String>> line) {
        unanswered.register();
        line.thenAccept(text -> text.ifPresent(outbox::send))
                .whenComplete((sent, failure) -> unanswered.arriveAndDeregister());
    }

    private Answer hello(String version) {
        Map<String, List<String>> parameters = new LinkedHashMap<>();
        methods.forEach((name, method) -> parameters.put(name, method.parameters()));
        return new Answer.Now(
                Json.object().put("protocol", PROTOCOL).put("version", version).put("methods", parameters));
    }

    private Answer cancel(Fields params) {
        Object id = params.get("id");
        List<RunningRequest> named =
                running.stream().filter(request -> request.hasId(id)).toList();
        named.forEach(RunningRequest::cancel);
        return new Answer.Now(Json.object().put("cancelled", !named.isEmpty()));
    }

    private void refuse(int code, String problem) {
        outbox.send(error(null, new RpcException(code, problem)));
    }

    private static Optional<String> respond(Request request, Supplier<Object> result) {
        Json response = Outbox.message().put("id", request.id()).put("result", result.get());
        return request.isNotification() ? Optional.empty() : Optional.of(response.toString());
    }

    private static Optional<String> failed(Request request, Throwable failure) {
        return request.isNotification() ? Optional.empty() : Optional.of(error(request.id(), RpcException.of(failure)));
    }

    private static String error(@Nullable Object id, RpcException failure) {
        Json error = Json.object().put("code", failure.code()).put("message", failure.getMessage());
        return Outbox.message().put("id", id).put("error", error).toString();
    }
}
