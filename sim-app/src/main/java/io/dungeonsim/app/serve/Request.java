package io.dungeonsim.app.serve;

import io.dungeonsim.app.protocol.Fields;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A message that has the form of a JSON-RPC 2.0 request.
 *
 * @param isNotification whether it has no id, and so gets no answer
 */
record Request(@Nullable Object id, boolean isNotification, String method, Object params) {
    /** Returns the id to put in the answer to any message, even one that is no request. */
    static @Nullable Object idOf(@Nullable Object message) {
        Object id = message instanceof Map<?, ?> fields ? fields.get("id") : null;
        return id instanceof String || id instanceof Number ? id : null;
    }

    static Request of(@Nullable Object message) {
        if (!(message instanceof Map<?, ?> fields) || !"2.0".equals(fields.get("jsonrpc"))) {
            throw invalid("a request is an object with \"jsonrpc\": \"2.0\"");
        }
        if (!(fields.get("method") instanceof String method)) {
            throw invalid("\"method\" must hold text");
        }
        if (fields.get("id") != null && idOf(message) == null) {
            throw invalid("\"id\" must be text or a number");
        }
        Object params = fields.get("params");
        if (params != null && !(params instanceof Map<?, ?>) && !(params instanceof List<?>)) {
            throw invalid("\"params\" must be an object");
        }
        return new Request(idOf(message), !fields.containsKey("id"), method, params == null ? Map.of() : params);
    }

    Fields fields() {
        if (params instanceof List<?> items && !items.isEmpty()) {
            throw new RpcException(RpcException.INVALID_PARAMS, "parameters are given by name, in an object");
        }
        return new Fields(params instanceof Map<?, ?> named ? named : Map.of());
    }

    private static RpcException invalid(String problem) {
        return new RpcException(RpcException.INVALID_REQUEST, problem);
    }
}
