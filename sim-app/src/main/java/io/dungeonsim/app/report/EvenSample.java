package io.dungeonsim.app.report;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Picks evenly from a list that is too long to draw. */
public final class EvenSample {
    private EvenSample() {}

    /** Returns at most so many items, equally far apart and from the first on. */
    public static <T> List<T> byStride(List<T> items, int most) {
        int stride = Math.max(1, (items.size() + most - 1) / most);
        return IntStream.iterate(0, i -> i < items.size(), i -> i + stride)
                .mapToObj(items::get)
                .toList();
    }

    /** Returns at most so many items, two or more, evenly spread and with both ends among them. */
    public static <T> List<T> withEnds(List<T> items, int most) {
        return items.size() <= most
                ? items
                : LongStream.range(0, most)
                        .mapToObj(i -> items.get((int) (i * (items.size() - 1) / (most - 1))))
                        .toList();
    }
}
