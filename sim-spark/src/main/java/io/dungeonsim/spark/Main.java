package io.dungeonsim.spark;

import io.dungeonsim.cli.Cli;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.cli.session.Session;
import org.apache.spark.SparkConf;

/** The command line as a Spark application. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Session session = Session.ofProcess();
        int code;
        try (Cluster cluster = new Cluster(new SparkConf())) {
            session.useCluster(cluster::backend);
            code = Cli.run(session, args);
        }
        // Some cluster managers take any call of exit for a failure.
        if (code != ExitCode.DONE) {
            System.exit(code);
        }
    }
}
