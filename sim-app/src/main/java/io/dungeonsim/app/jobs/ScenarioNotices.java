package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import java.util.ArrayList;
import java.util.List;

/** What a reader must know about games that start from a saved position or play a list of deals. */
final class ScenarioNotices {
    private ScenarioNotices() {}

    static List<Notice> of(JobRequest request) {
        Setup<?, ?, ?> setup = request.setup();
        List<Notice> notices = new ArrayList<>();
        setup.scenarioChoice()
                .save()
                .ifPresent(file -> notices.add(Notice.note("Each game starts from its own sample of the position in "
                        + file + ", with all that is hidden drawn again. Metrics include the saved moves.")));
        setup.scenario().dealsFrom(request.batch().seed()).ifPresent(deals -> {
            if (request.batch().games().orElse(deals) > deals) {
                notices.add(Notice.warning(
                        "the list has only " + Figures.count(deals, "deal") + ", and each is played once"));
            }
        });
        return notices;
    }
}
