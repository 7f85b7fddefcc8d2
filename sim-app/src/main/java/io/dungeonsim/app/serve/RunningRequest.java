package io.dungeonsim.app.serve;

import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.simulation.Progress;
import org.jspecify.annotations.Nullable;

/** A request that runs on its own thread. Its progress and messages go to the host as notifications. */
final class RunningRequest implements JobMonitor {
    private final @Nullable Object id;
    private final Outbox outbox;
    private volatile boolean cancelled;

    RunningRequest(@Nullable Object id, Outbox outbox) {
        this.id = id;
        this.outbox = outbox;
    }

    boolean hasId(Object other) {
        return other.equals(id);
    }

    void cancel() {
        cancelled = true;
    }

    /** Sends a notification that names this request. */
    void notifyHost(String method, Json params) {
        outbox.notifyHost(method, params.put("id", id));
    }

    @Override
    public void progress(Progress progress) {
        notifyHost("progress", Json.object().put("done", progress.done()).put("total", progress.total()));
    }

    @Override
    public void inform(String message) {
        notifyHost("message", Json.object().put("text", message));
    }

    @Override
    public void warn(String message) {
        inform(message);
    }

    @Override
    public boolean isCancelled() {
        return cancelled || outbox.isBroken();
    }
}
