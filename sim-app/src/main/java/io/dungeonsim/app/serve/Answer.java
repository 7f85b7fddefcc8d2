package io.dungeonsim.app.serve;

import io.dungeonsim.app.environment.Frame;
import io.dungeonsim.app.render.Json;
import java.util.function.Function;

/** What a method gives the server to send. */
sealed interface Answer {
    /** A result that is ready. */
    record Now(Object result) implements Answer {}

    /** A result whose line is followed by a frame's bytes. */
    record Binary(Json result, Frame frame) implements Answer {}

    /** Work for another thread, so that other requests are answered meanwhile. It must touch no open match. */
    record Later(Function<RunningRequest, Object> work) implements Answer {}
}
