package io.dungeonsim.app.report;

import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a reader must know about an answer that rests on playouts. */
public final class PlayoutNotices {
    private PlayoutNotices() {}

    /** Takes who played them, how many crashed by each cause, and whether the work was cut short. */
    public static List<Notice> of(StrategySpec<?, ?> strategy, Map<String, Long> crashes, boolean partial) {
        List<Notice> notices = new ArrayList<>();
        if (strategy.type().isClairvoyant()) {
            notices.add(Notice.note(strategy + " is clairvoyant: it sees what is hidden in each sample."));
        }
        if (partial) {
            notices.add(Notice.partial("interrupted"));
        }
        crashes.forEach((cause, count) -> notices.add(
                Notice.warning(Figures.count(count, "playout") + " crashed (" + cause + "), counted as no win")));
        return notices;
    }
}
