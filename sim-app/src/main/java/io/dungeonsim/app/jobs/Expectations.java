package io.dungeonsim.app.jobs;

import io.dungeonsim.app.report.Notice;
import io.dungeonsim.lab.Expectation;
import io.dungeonsim.simulation.Summary;
import java.util.ArrayList;
import java.util.List;

/** The ranges that a job's runs must meet. */
record Expectations(List<Expectation> all) {
    /** Reads them. Call this before any game is played. */
    static Expectations of(JobRequest request) {
        return new Expectations(request.expectations().stream()
                .map(text -> Expectation.parse(
                        text, request.setup().game(), request.setup().scenario()))
                .toList());
    }

    /**
     * Returns the failures and doubts of one run. A partial run is not judged.
     *
     * @param prefix starts each text, to name one arm of several
     */
    List<Notice> judge(Summary summary, String prefix) {
        List<Notice> notices = new ArrayList<>();
        for (Expectation expectation : summary.isPartial() ? List.<Expectation>of() : all) {
            expectation.warning(summary).ifPresent(text -> notices.add(Notice.warning(prefix + text)));
            expectation.failure(summary).ifPresent(text -> notices.add(new Notice(Notice.Kind.FAILURE, prefix + text)));
        }
        return notices;
    }

    static boolean anyFailed(List<Notice> notices) {
        return notices.stream().anyMatch(notice -> notice.kind() == Notice.Kind.FAILURE);
    }
}
