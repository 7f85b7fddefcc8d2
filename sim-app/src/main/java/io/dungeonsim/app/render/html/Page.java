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
import j2html.rendering.FlatHtml;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;

/** The frame of every page: one file, with its style and script inside, which the browser lets load nothing else. */
public final class Page {
    private Page() {}

    /** Writes a page as it is drawn. The style and the script are added to those that all pages have. */
    public static void write(
            Appendable out, String title, String bodyClass, String css, String ownScript, List<DomContent> content)
            throws IOException {
        String script = resource(Page.class, "page.js") + ownScript;
        String scriptHash = Base64.getEncoder()
                .encodeToString(Hashing.sha256().hashString(script, UTF_8).asBytes());
        String policy = "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" + scriptHash + "'";
        out.append("<!DOCTYPE html>\n");
        html(
                        head(
                                meta().withCharset("utf-8"),
                                meta().attr("http-equiv", "Content-Security-Policy")
                                        .withContent(policy),
                                meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                                title(title),
                                style(rawHtml(resource(Page.class, "page.css") + css))),
                        body(main().with(content), footer("Made with dungeonsim."), script(rawHtml(script)))
                                .withClass(bodyClass))
                .withLang("en")
                .render(FlatHtml.into(out));
        out.append('\n');
    }

    /** Reads a style or script that lies beside a class. CRLF becomes LF, as it does before a browser hashes a script. */
    public static String resource(Class<?> owner, String name) {
        try {
            return Resources.toString(Resources.getResource(owner, name), UTF_8).replace("\r\n", "\n");
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
