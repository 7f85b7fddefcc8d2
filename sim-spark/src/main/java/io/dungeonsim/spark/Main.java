package io.dungeonsim.spark;

import org.apache.spark.SparkConf;

/** The command line as a Spark application. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        int code;
        try (Cluster cluster = new Cluster(new SparkConf())) {
            code = io.dungeonsim.cli.Main.runOnCluster(cluster::backend, args);
        }
        // Some cluster managers take any call of exit for a failure.
        if (code != 0) {
            System.exit(code);
        }
    }
}
