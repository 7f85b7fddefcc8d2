package io.dungeonsim.cli.batch;

import io.dungeonsim.app.jobs.JobResult;
import io.dungeonsim.app.render.text.TextRenderer;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.cli.option.Format;
import io.dungeonsim.cli.option.HtmlOption;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.input.TerminalText;
import io.dungeonsim.input.TextFiles;

/** Prints a job's answer in the format that was asked for, and writes its files. */
public record JobPrinter(Session session, Format format, HtmlOption html) {
    /** Returns the exit code. */
    public int print(JobResult result) {
        switch (format) {
            case TEXT -> TextRenderer.print(result.document(), session.out());
            case JSON -> result.json().print(session.out());
            case CSV -> result.csv().print(session.out());
        }
        result.notices().forEach(this::tell);
        result.saveFiles();
        html.file().ifPresent(file -> TextFiles.stream(file, result::writePage));
        return result.failed() ? ExitCode.FAILED : ExitCode.DONE;
    }

    // Text and JSON hold the notes themselves, but CSV has no place for them.
    private void tell(Notice notice) {
        String text = TerminalText.line(notice.text());
        if (notice.kind() == Notice.Kind.FAILURE) {
            session.error(text);
        } else if (notice.kind() == Notice.Kind.WARNING) {
            session.warn(text);
        } else if (notice.kind() == Notice.Kind.NOTE && format == Format.CSV) {
            session.error("note: " + text);
        }
    }
}
