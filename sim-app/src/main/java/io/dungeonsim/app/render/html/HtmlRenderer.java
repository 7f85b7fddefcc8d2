package io.dungeonsim.app.render.html;

import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes a document as one self-contained web page. */
public final class HtmlRenderer {
    private static final int MOST_NOTICES = 10;

    private HtmlRenderer() {}

    public static void write(Document document, Appendable out) throws IOException {
        String title = document.title().replaceFirst("\\.$", "");
        List<String> leads = new ArrayList<>(document.sentences());
        leads.remove(document.title());
        List<DomContent> content = new ArrayList<>();
        content.add(Blocks.header(document.kind() + " · " + document.subject(), title, leads));
        for (Notice.Kind kind : Notice.Kind.values()) {
            List<String> texts = document.notices(kind);
            texts.stream().limit(MOST_NOTICES).forEach(text -> content.add(notice(kind, text)));
            if (texts.size() > MOST_NOTICES) {
                content.add(
                        notice(kind, Figures.count(texts.size() - MOST_NOTICES) + " more, which the command prints"));
            }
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

    private static DomContent notice(Notice.Kind kind, String text) {
        return switch (kind) {
            case FAILURE -> Blocks.notice("warning failure", "Failed", text);
            case PARTIAL -> Blocks.notice("warning", "This result is partial", text + ".");
            case WARNING -> Blocks.notice("warning", "Warning", text);
            case NOTE -> Blocks.notice("warning", "Note", text);
        };
    }
}
