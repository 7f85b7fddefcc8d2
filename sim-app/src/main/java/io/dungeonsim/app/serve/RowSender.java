package io.dungeonsim.app.serve;

import io.dungeonsim.app.control.ForwardingMonitor;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.game.Metric;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Tally;
import java.util.ArrayList;
import java.util.List;

/** A backend that sends each game's row to the host, in columns of limited length, so that memory does not grow. */
record RowSender(Backend workers, RunningRequest request) implements Backend {
    private static final int ROWS_PER_MESSAGE = 4096;

    @Override
    public Tally run(Batch batch, Monitor monitor) {
        List<Metric> metrics = batch.arms().get(0).metrics();
        List<GameRow> rows = new ArrayList<>();
        Tally tally = workers.run(batch.withRows(), new ForwardingMonitor(monitor) {

            @Override
            public void row(GameRow row) {
                rows.add(row);
                if (rows.size() == ROWS_PER_MESSAGE) {
                    send(rows, metrics);
                }
            }
        });
        send(rows, metrics);
        return tally;
    }

    private void send(List<GameRow> rows, List<Metric> metrics) {
        Json values = Json.object();
        for (Metric metric : metrics) {
            values.put(
                    metric.name(),
                    rows.stream().map(row -> row.metrics().get(metric.name())).toList());
        }
        request.notifyHost(
                "rows",
                Json.object()
                        .put(
                                "seeds",
                                rows.stream()
                                        .map(row -> Long.toString(row.seed()))
                                        .toList())
                        .put("outcomes", rows.stream().map(GameRow::outcome).toList())
                        .put("causes", rows.stream().map(GameRow::cause).toList())
                        .put("metrics", values));
        rows.clear();
    }
}
