package io.dungeonsim.app.render.html;

import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The share of games that got at least so far, as a staircase with a 95% band, for one batch or several. */
final class SurvivalChart {
    private static final int MOST_STEPS = 300;

    private SurvivalChart() {}

    /** The depths that one batch reached. */
    record Curve(String name, Distribution depths) {}

    /** The share of games that reached each depth from {@code from} to {@code to}. */
    record Step(double from, double to, Estimate share) {}

    static DomContent render(String axisTitle, List<Curve> curves) {
        int least = Math.min(
                0, curves.stream().mapToInt(curve -> curve.depths().min()).min().orElse(0));
        int most = curves.stream().mapToInt(curve -> curve.depths().max()).max().orElse(0);
        Plot plot = new Plot(Scale.within(least, most, 8, Scale.Unit.WHOLE), Scale.covering(0, 1, 5, Scale.Unit.SHARE));
        for (int series = 0; series < curves.size(); series++) {
            List<Step> steps = steps(curves.get(series).depths(), least);
            plot.band(series, corners(steps, Estimate::low), corners(steps, Estimate::high));
            plot.line(series, corners(steps, Estimate::estimate));
            if (curves.size() > 1) {
                plot.name(series, curves.get(series).name(), false);
            }
        }
        return plot.render(
                "Survival curve: the share of games that got at least so far",
                axisTitle,
                "Games that got at least this far",
                240);
    }

    /** Returns steps that are each exact at their right end, where the games that got no further drop out. */
    static List<Step> steps(Distribution depths, int least) {
        List<Step> steps = new ArrayList<>();
        long left = depths.count();
        double from = least;
        for (Distribution.Bin bin : depths.histogram(MOST_STEPS)) {
            double to = Math.max(bin.from(), depths.min());
            steps.add(new Step(from, to, Estimate.ofShare(left, depths.count())));
            left -= bin.count();
            from = to;
        }
        return steps;
    }

    private static List<Plot.Point> corners(List<Step> steps, ToDoubleFunction<Estimate> height) {
        List<Plot.Point> corners = new ArrayList<>();
        for (Step step : steps) {
            corners.add(new Plot.Point(step.from(), height.applyAsDouble(step.share())));
            corners.add(new Plot.Point(step.to(), height.applyAsDouble(step.share())));
        }
        return corners;
    }
}
