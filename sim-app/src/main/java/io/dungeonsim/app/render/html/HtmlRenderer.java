package io.dungeonsim.app.render.html;

import static j2html.TagCreator.details;
import static j2html.TagCreator.each;
import static j2html.TagCreator.summary;

import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes a document as one self-contained web page. */
public final class HtmlRenderer {
    private static final int MOST_OPEN_NOTICES = 3;
    private static final int MOST_NOTICES = 100;

    private HtmlRenderer() {}

    public static void write(Document document, Appendable out) throws IOException {
        String title = document.title().replaceFirst("\\.$", "");
        List<String> leads = new ArrayList<>(document.sentences());
        leads.remove(document.title());
        List<DomContent> content = new ArrayList<>();
        content.add(Blocks.header(document.kind() + " · " + document.subject(), title, leads));
        for (Notice.Kind kind : Notice.Kind.values()) {
            content.add(notices(kind, document.notices(kind)));
        }
        document.blocks().forEach(block -> content.add(Blocks.draw(block)));
        Page.write(
                out,
                title + " · " + document.subject(),
                "report",
                Page.resource(Page.class, "report.css"),
                "",
                content);
    }

    // A sweep can have a notice for each cell, which would push the charts far down the page.
    private static DomContent notices(Notice.Kind kind, List<String> texts) {
        List<DomContent> boxes = new ArrayList<>();
        texts.stream().limit(MOST_NOTICES).forEach(text -> boxes.add(notice(kind, text)));
        if (texts.size() > MOST_NOTICES) {
            boxes.add(notice(kind, Figures.count(texts.size() - MOST_NOTICES) + " more, which the command prints"));
        }
        if (boxes.size() > MOST_OPEN_NOTICES + 1) {
            List<DomContent> rest = boxes.subList(MOST_OPEN_NOTICES, boxes.size());
            String more = Figures.count(texts.size() - MOST_OPEN_NOTICES) + " more like these";
            DomContent folded = details(summary(more)).with(rest).withClass("notices");
            rest.clear();
            boxes.add(folded);
        }
        return each(boxes.stream());
    }

    private static DomContent notice(Notice.Kind kind, String text) {
        return switch (kind) {
            case FAILURE -> Blocks.notice("warning failure", "Failed", text);
            case PARTIAL -> Blocks.notice("warning", "This result is partial", text + ".");
            case WARNING -> Blocks.notice("warning", "Warning", text);
            case NOTE -> Blocks.notice("warning", "Note", text);
        };
    }
}
