package io.dungeonsim.app.render.html;

import static j2html.TagCreator.body;
import static j2html.TagCreator.footer;
import static j2html.TagCreator.head;
import static j2html.TagCreator.html;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.script;
import static j2html.TagCreator.style;
import static j2html.TagCreator.title;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;

/** The frame of every page: one file, with its style and script inside, which the browser lets load nothing else. */
final class Page {
    private Page() {}

    static String report(String title, List<DomContent> content) {
        return render(title, "report", resource("report.css"), resource("copy.js"), content);
    }

    static String replay(String title, List<DomContent> content) {
        return render(title, "replay", resource("replay.css"), resource("copy.js") + resource("replay.js"), content);
    }

    private static String render(String title, String kind, String css, String script, List<DomContent> content) {
        String scriptHash = Base64.getEncoder()
                .encodeToString(Hashing.sha256().hashString(script, UTF_8).asBytes());
        String policy = "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" + scriptHash + "'";
        return "<!DOCTYPE html>\n"
                + html(
                                head(
                                        meta().withCharset("utf-8"),
                                        meta().attr("http-equiv", "Content-Security-Policy")
                                                .withContent(policy),
                                        meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                                        title(title),
                                        style(rawHtml(resource("page.css") + css))),
                                body(main().with(content), footer("Made with dungeonsim."), script(rawHtml(script)))
                                        .withClass(kind))
                        .withLang("en")
                        .render()
                + "\n";
    }

    // A browser hashes a script after turning CRLF into LF, so a checkout with CRLF must not reach the page.
    private static String resource(String name) {
        try {
            return Resources.toString(Resources.getResource(Page.class, name), UTF_8)
                    .replace("\r\n", "\n");
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
