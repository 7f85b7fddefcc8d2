package io.dungeonsim.app.control;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The reader of a pipe has gone, as {@code head} does. The command ends quietly. */
public final class OutputClosedException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int TYPE_BITS = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xC000;

    public OutputClosedException(IOException cause) {
        super(cause);
    }

    /** Returns whether a failed write went to a pipe. The system's message is translated, so it is the last resort. */
    public static boolean explains(IOException failure, Path target) {
        try {
            int type = (int) Files.getAttribute(target, "unix:mode") & TYPE_BITS;
            return type == PIPE || type == SOCKET;
        } catch (IOException | UnsupportedOperationException notUnix) {
            return String.valueOf(failure.getMessage()).contains("pipe");
        }
    }
}
