package io.dungeonsim.spark;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.UserCode;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Tally;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.jspecify.annotations.Nullable;

/** The connection to Spark. It opens only once a command has checked its input and has games to play. */
final class Cluster implements AutoCloseable {
    private final SparkConf settings;
    private @Nullable JavaSparkContext spark;

    Cluster(SparkConf settings) {
        this.settings = settings;
    }

    Backend backend(Catalog catalog) {
        if (!settings.contains("spark.master")) {
            throw new BadInputException("there is no Spark master; start this jar with spark-submit");
        }
        return new Backend() {
            private @Nullable SparkBackend connected;
            private int botsSent;

            @Override
            public Tally run(Batch batch, Monitor monitor) {
                // A search that trains its arms brings new bots between batches.
                if (connected == null || botsSent != catalog.bots().size()) {
                    botsSent = catalog.bots().size();
                    connected = new SparkBackend(context(), UserCode.of(catalog));
                }
                return connected.run(batch, monitor);
            }
        };
    }

    @Override
    public void close() {
        if (spark != null) {
            spark.close();
        }
    }

    JavaSparkContext context() {
        if (spark == null) {
            // Kryo cannot write records, and tasks send too little for its speed to matter.
            settings.set("spark.serializer", JavaSerializer.class.getName());
            spark = new JavaSparkContext(settings.setIfMissing("spark.app.name", "dungeonsim"));
        }
        return spark;
    }
}
