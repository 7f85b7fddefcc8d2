package io.dungeonsim.app.report;

import io.dungeonsim.statistics.Estimate;
import java.util.List;
import java.util.Optional;

/**
 * Estimates along a numeric axis, joined by lines.
 *
 * @param name what sort of chart it is, for a screen reader
 * @param series at most {@link #MOST_SERIES}
 * @param isStepped whether each point's estimate holds all the way back to the point before
 * @param level a value of the vertical axis to mark, such as a target
 * @param upright a value of the horizontal axis to mark
 */
public record LineChart(
        String name,
        Span across,
        Span up,
        List<Series> series,
        boolean isStepped,
        Optional<Mark> level,
        Optional<Mark> upright)
        implements Block {
    public static final int MOST_SERIES = 6;

    /** A line through points, from left to right. A lone line needs no name. */
    public record Series(String name, List<Point> points) {}

    /** An estimate, with its place along the axis as a number and as it is written. */
    public record Point(double x, String label, Estimate y) {}

    /** A labelled value on one of the axes. */
    public record Mark(double value, String label) {}

    public static LineChart of(Span across, Span up, List<Series> series) {
        return new LineChart("Line chart", across, up, series, false, Optional.empty(), Optional.empty());
    }

    public static LineChart stepped(String name, Span across, Span up, List<Series> series) {
        return new LineChart(name, across, up, series, true, Optional.empty(), Optional.empty());
    }

    public LineChart marked(Mark onTheLevel, Mark onTheUpright) {
        return new LineChart(name, across, up, series, isStepped, Optional.of(onTheLevel), Optional.of(onTheUpright));
    }
}
