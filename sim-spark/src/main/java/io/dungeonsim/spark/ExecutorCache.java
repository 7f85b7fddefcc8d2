package io.dungeonsim.spark;

import io.dungeonsim.app.catalog.ArmReader;
import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.UserCode;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Batch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.SparkFiles;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** What an executor keeps between the tasks of a command: the user's classes, and the latest batch's compiled arms. */
final class ExecutorCache {
    private static final Map<String, ExecutorCache> BY_COMMAND = new HashMap<>();

    private final Catalog catalog;
    private Map<String, Arm> armsByDefinition = Map.of();
    private @Nullable Batch batch;
    private long batchId;

    private ExecutorCache(Catalog catalog) {
        this.catalog = catalog;
    }

    static synchronized ExecutorCache of(String command, Broadcast<UserCode> code) throws IOException {
        ExecutorCache cache = BY_COMMAND.get(command);
        if (cache == null) {
            Path folder = Files.createTempDirectory(Path.of(SparkFiles.getRootDirectory()), "plug-ins");
            cache = new ExecutorCache(code.value().unpack(folder));
            BY_COMMAND.put(command, cache);
        }
        return cache;
    }

    /** Returns a batch. Only arms that the batch before it did not have are compiled. */
    synchronized Batch batch(Broadcast<String> text) {
        if (batch == null || batchId != text.id()) {
            Map<String, Arm> arms = new HashMap<>();
            batch = Batch.parse(text.value(), definition -> arms.computeIfAbsent(definition, this::arm));
            batchId = text.id();
            armsByDefinition = arms;
        }
        return batch;
    }

    private Arm arm(String definition) {
        Arm known = armsByDefinition.get(definition);
        return known == null ? new ArmReader(catalog).read(definition) : known;
    }
}
