package io.dungeonsim.app.jobs;

import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.html.HtmlRenderer;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Notice;
import java.io.IOException;
import java.util.List;

/** A job's answer. Each form of it is built only when it is asked for. */
public interface JobResult {
    /** Returns the answer for people. It holds the {@link #notices()} too. */
    Document document();

    Json json();

    CsvTable csv();

    /** Returns what a reader must know in whichever form the answer is shown. */
    List<Notice> notices();

    /** Returns whether a game crashed or an expectation did not hold. */
    boolean failed();

    /** Writes crashed games and any files that were asked for. Show the answer first, so that an error cannot lose it. */
    void saveFiles();

    /** Writes the answer as a web page. */
    default void writePage(Appendable out) throws IOException {
        HtmlRenderer.write(document(), out);
    }
}
