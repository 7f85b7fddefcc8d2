package io.dungeonsim.app.render.html;

import static j2html.TagCreator.body;
import static j2html.TagCreator.footer;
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
import io.dungeonsim.app.render.Json;
import j2html.TagCreator;
import j2html.rendering.FlatHtml;
import j2html.tags.DomContent;
import j2html.tags.specialized.HeadTag;
import j2html.tags.specialized.ScriptTag;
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
                        head(policy, title, resource(Page.class, "page.css") + css),
                        body(main().with(content), footer("Made with dungeonsim."), script(rawHtml(script)))
                                .withClass(bodyClass))
                .withLang("en")
                .render(FlatHtml.into(out));
        out.append('\n');
    }

    /** Returns the head of a page, whose content security policy says what it may load. */
    public static HeadTag head(String policy, String title, String css) {
        return TagCreator.head(
                meta().withCharset("utf-8"),
                meta().attr("http-equiv", "Content-Security-Policy").withContent(policy),
                meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                title(title),
                style(rawHtml(css)));
    }

    /** Returns a script element that holds a value as JSON. With each {@code <} escaped, no text can end it. */
    public static ScriptTag json(Object value) {
        return script(rawHtml(Json.text(value).replace("<", "\\u003c"))).withType("application/json");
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
