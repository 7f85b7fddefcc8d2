package io.dungeonsim.cli;

import io.dungeonsim.cli.session.Session;

/** The command line's process. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Cli.run(Session.ofProcess(), args));
    }
}
