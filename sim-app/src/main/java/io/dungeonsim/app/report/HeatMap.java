package io.dungeonsim.app.report;

import com.google.common.collect.Table;
import io.dungeonsim.statistics.Estimate;

/**
 * A measure over two axes, shaded from the least to the greatest.
 *
 * @param estimates keyed by the row's value and then the column's, in the order to draw; cells may be missing
 * @param least gets the palest shade; it may come from another map, so that several share one scale
 * @param greatest gets the darkest shade
 */
public record HeatMap(
        String measure,
        Unit unit,
        String rowKey,
        String columnKey,
        Table<String, String, Estimate> estimates,
        Estimate least,
        Estimate greatest)
        implements Block {
    /** Returns how dark an estimate is drawn, from 0 to 1. */
    public double shade(Estimate estimate) {
        double range = greatest.estimate() - least.estimate();
        return range > 0 ? (estimate.estimate() - least.estimate()) / range : 0;
    }
}
