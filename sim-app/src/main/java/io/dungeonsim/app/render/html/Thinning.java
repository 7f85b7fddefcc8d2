package io.dungeonsim.app.render.html;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Picks from a list that is too long to draw. */
final class Thinning {
    private Thinning() {}

    /** Returns at most so many items, equally far apart and from the first on. */
    static <T> List<T> byStride(List<T> items, int most) {
        int stride = Math.max(1, (items.size() + most - 1) / most);
        return IntStream.iterate(0, i -> i < items.size(), i -> i + stride)
                .mapToObj(items::get)
                .toList();
    }

    /** Returns at most so many items, two or more, evenly spread and with both ends among them. */
    static <T> List<T> evenly(List<T> items, int most) {
        return items.size() <= most
                ? items
                : LongStream.range(0, most)
                        .mapToObj(i -> items.get((int) (i * (items.size() - 1) / (most - 1))))
                        .toList();
    }
}
