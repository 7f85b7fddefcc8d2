package io.dungeonsim.app.serve;

import io.dungeonsim.app.render.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Writes whole messages from any thread. Once the host has gone, it drops them. */
final class Outbox {
    private final OutputStream out;
    private volatile boolean broken;

    Outbox(OutputStream out) {
        this.out = out;
    }

    static Json message() {
        return Json.object().put("jsonrpc", "2.0");
    }

    void notifyHost(String method, Json params) {
        send(message().put("method", method).put("params", params).toString());
    }

    /** Sends a line, and any bytes that belong right after it. */
    synchronized void send(String line, byte... payload) {
        try {
            out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
            out.write(payload);
            out.flush();
        } catch (IOException hostGone) {
            broken = true;
        }
    }

    boolean isBroken() {
        return broken;
    }
}
