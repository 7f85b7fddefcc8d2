package io.dungeonsim.app.jobs;

import com.google.common.collect.Lists;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.explain.Stages;
import io.dungeonsim.explain.Stages.Stage;
import io.dungeonsim.statistics.Estimate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** A study's answer to where players die. */
final class StageTopic {
    private static final String KEY = "stages";
    private static final String QUESTION = "Where do players die?";
    private static final int MOST_ROWS = 15;
    private static final int MOST_WALLS = 3;

    private StageTopic() {}

    static StudyTopic of(Setup<?, ?, ?> setup, Stages found) {
        List<Stage> losing =
                found.stages().stream().filter(stage -> stage.lost() > 0).toList();
        if (losing.isEmpty()) {
            return StudyTopic.unanswered(KEY, QUESTION, "No game was lost.");
        }
        List<Stage> walls = found.walls();
        List<Stage> named = (walls.isEmpty() ? losing : walls)
                .stream()
                        .sorted(Comparator.comparingLong(stage -> -stage.lost()))
                        .limit(walls.isEmpty() ? 1 : MOST_WALLS)
                        .toList();
        String metric = found.metric();
        String risks = named.stream()
                .map(stage -> place(metric, stage) + ", where " + Figures.withInterval(stage.risk(), Unit.SHARE)
                        + " of those who get there lose")
                .collect(Collectors.joining("; and at "));
        boolean oneEnding = walls.isEmpty()
                && found.stages().stream().filter(stage -> stage.ended() > 0).count() == 1;
        String answer = oneEnding
                ? "Every game ends at " + risks + "."
                : walls.isEmpty()
                        ? "No stage is a clear wall. Losses are commonest at " + risks + "."
                        : "There " + (walls.size() == 1 ? "is a wall" : "are " + walls.size() + " walls:") + " at "
                                + risks + (walls.size() > named.size() ? "; and others." : ".");
        List<Block.Command> commands = named.stream()
                .map(stage -> {
                    String label = "lost at " + place(metric, stage);
                    return RunSections.replay(
                            label, label, setup, stage.lostSeed().orElseThrow());
                })
                .toList();
        List<Stage> risky = found.stages().subList(0, found.stages().indexOf(losing.get(losing.size() - 1)) + 1);
        List<Row> rows = Lists.partition(risky, (risky.size() + MOST_ROWS - 1) / MOST_ROWS).stream()
                .map(StageTopic::row)
                .toList();
        return new StudyTopic(
                KEY,
                QUESTION,
                answer,
                "The risk is the share of the games that reached a row that were lost in it.",
                List.of(EstimateChart.bars(List.of(metric, ">Reached", ">Lost"), "Risk", Unit.SHARE, rows)),
                commands);
    }

    /** Such as {@code floor 4} or {@code 12 turns}. */
    private static String place(String metric, Stage stage) {
        return metric.endsWith("s") ? stage.stage() + " " + metric : metric + " " + stage.stage();
    }

    private static Row row(List<Stage> stages) {
        Stage first = stages.get(0);
        long lost = stages.stream().mapToLong(Stage::lost).sum();
        String name = first.stage()
                + (stages.size() == 1
                        ? ""
                        : " to " + stages.get(stages.size() - 1).stage())
                + (stages.stream().anyMatch(Stage::isWall) ? " (wall)" : "");
        return Row.of(
                name, Estimate.ofShare(lost, first.reached()), Figures.count(first.reached()), Figures.count(lost));
    }
}
