package io.dungeonsim.cli.session;

/** What the process tells its caller. */
public final class ExitCode {
    public static final int DONE = 0;

    /** An expectation or a check failed, a game crashed or a replay diverged. */
    public static final int FAILED = 1;

    public static final int BAD_INPUT = 2;

    public static final int INTERRUPTED = 130;

    private ExitCode() {}
}
