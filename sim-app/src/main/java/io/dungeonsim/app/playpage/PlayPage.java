package io.dungeonsim.app.playpage;

import static j2html.TagCreator.body;
import static j2html.TagCreator.div;
import static j2html.TagCreator.html;
import static j2html.TagCreator.link;
import static j2html.TagCreator.p;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.script;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.reflect.ClassPath;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.html.Page;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import j2html.rendering.FlatHtml;
import j2html.tags.DomContent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;

/** One file that plays a game: the rules, the engines as WebAssembly, and the scripts around them. */
public final class PlayPage {
    // No address on a network is allowed. TeaVM's runtime makes its glue code with new Function.
    private static final String POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
            + "script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src blob:; form-action 'none'";
    private static final String LOADING = "Loading the game… If this stays, open the page in a current browser "
            + "with JavaScript on. A preview in a mail or file program cannot run it.";

    private final Match<?, ?, ?> match;
    private final Opening opening;
    private final StrategySpec<?, ?> adviser;

    /** Which game the page shows first. */
    public enum Opening {
        /** One under the match's rules, with a new seed. */
        RANDOM,
        /** The match's deal. */
        SEED,
        /** The match as it stands. */
        RESUME
    }

    /**
     * Checks that a page can play a match and give a strategy's hints. This needs no {@link WebFiles}, which may take a
     * minute to build.
     *
     * @throws BadInputException if the game or the strategy is not built in
     */
    public <M, V> PlayPage(Match<M, V, ?> match, Opening opening, StrategySpec<M, V> adviser) {
        GameType<M, V, ?> type = match.game().type();
        if (!PlayPage.class.getClassLoader().equals(type.getClass().getClassLoader())) {
            throw notBuiltIn(type);
        }
        String name = adviser.type().name();
        if (Strategies.of(type).all().stream().noneMatch(own -> own.name().equals(name))) {
            throw new BadInputException(
                    "a page gives hints with the built-in strategies only, not with " + Spelling.quote(name));
        }
        this.match = match;
        this.opening = opening;
        this.adviser = adviser;
    }

    public void write(Appendable out, WebFiles files) throws IOException {
        GameType<?, ?, ?> type = match.game().type();
        String entry = "page/games/" + type.id() + "/game.js";
        if (files.has(WebFiles.MODULE) && !files.has(entry)) {
            throw notBuiltIn(type);
        }
        String module = packed(files.bytes(WebFiles.MODULE));
        PageScripts scripts = new PageScripts(files, entry);
        Json data = Json.object()
                .put("save", match.save())
                .put("opening", opening)
                .put("strategy", adviser.toString())
                .put("isClairvoyant", adviser.type().isClairvoyant());
        out.append("<!DOCTYPE html>\n");
        html(
                        Page.head(POLICY, type.title(), files.text("page/shell/base.css") + scripts.style())
                                .with(link().withRel("icon").withHref("data:,")),
                        body(
                                div(p(LOADING).withClass("loading")).withId("app"),
                                inert("licences", files.text("page/licences.txt") + files.text("preact/LICENSE")),
                                Page.json(data).withId("page-data"),
                                inert("module", module),
                                inert(
                                        "resources",
                                        packed(Json.text(resources(type)).getBytes(UTF_8))),
                                inert("hint-worker", files.text("page/shell/hint-worker.js")),
                                script(rawHtml(files.text("module/wasm-gc-runtime.js")))
                                        .withId("runtime"),
                                Page.json(Map.of("imports", scripts.imports())).withType("importmap"),
                                script(rawHtml("import \"" + entry + "\";")).withType("module")))
                .withLang("en")
                .render(FlatHtml.into(out));
        out.append('\n');
    }

    /** Returns the built-in cards and the experts' weights of a game, in Base64 by their paths. */
    private static Map<String, String> resources(GameType<?, ?, ?> type) throws IOException {
        String folder = type.getClass().getPackageName().replace('.', '/') + "/";
        Map<String, String> found = new TreeMap<>();
        for (ClassPath.ResourceInfo resource :
                ClassPath.from(type.getClass().getClassLoader()).getResources()) {
            String path = resource.getResourceName();
            if (path.startsWith(folder) && !path.endsWith(".class")) {
                found.put(
                        path,
                        Base64.getEncoder()
                                .encodeToString(resource.asByteSource().read()));
            }
        }
        return found;
    }

    private static BadInputException notBuiltIn(GameType<?, ?, ?> type) {
        return new BadInputException(
                "a page can play only the built-in games, since only they are compiled to " + "WebAssembly. "
                        + Spelling.quote(type.id()) + " comes from a plug-in; leave out --html to play it here");
    }

    private static DomContent inert(String id, String text) {
        return script(rawHtml(text)).withType("text/plain").withId(id);
    }

    private static String packed(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream zip = new GZIPOutputStream(bytes)) {
            zip.write(content);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
