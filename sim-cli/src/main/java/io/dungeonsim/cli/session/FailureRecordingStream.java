package io.dungeonsim.cli.session;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Remembers the first failed write, which a PrintWriter would swallow, and drops what follows it. */
final class FailureRecordingStream extends OutputStream {
    private final OutputStream target;
    private @Nullable IOException failure;

    FailureRecordingStream(OutputStream target) {
        this.target = target;
    }

    Optional<IOException> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (failure == null) {
            try {
                target.write(bytes, offset, length);
            } catch (IOException problem) {
                failure = problem;
            }
        }
    }
}
