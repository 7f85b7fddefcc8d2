package io.dungeonsim.cli;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.simulation.Backend;
import java.util.function.Function;

/** The command line's process. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Cli.run(Session.ofProcess(), args));
    }

    /** Runs a command on this process's streams, with its batches sent to a cluster. Returns the exit code. */
    public static int runOnCluster(Function<Catalog, Backend> cluster, String... args) {
        Session session = Session.ofProcess();
        session.useCluster(cluster);
        return Cli.run(session, args);
    }
}
