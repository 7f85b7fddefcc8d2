package io.dungeonsim.app.playpage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A script module with all that it imports, as an import map of {@code data:} addresses, so that no bundler is needed.
 * Each script brings the style sheet of its name, if there is one.
 */
final class PageScripts {
    private static final Pattern RELATIVE_IMPORT = Pattern.compile("(?m)^((?:import .*|\\}) from \")(\\.[^\"]+)\";$");
    private static final Pattern SOURCE_MAP = Pattern.compile("(?m)^//# sourceMappingURL=.*$");

    private final WebFiles files;
    private final Set<String> seen = new HashSet<>();
    private final Map<String, String> imports = new LinkedHashMap<>();
    private final StringBuilder style = new StringBuilder();

    PageScripts(WebFiles files, String entry) {
        this.files = files;
        put("preact", files.text("preact/preact.module.js"));
        put("preact/hooks", files.text("preact/hooks.module.js"));
        add(entry);
    }

    /** Returns each module's address by its name. */
    Map<String, String> imports() {
        return imports;
    }

    /** Returns the style sheets, each script's after those of the scripts that it imports. */
    String style() {
        return style.toString();
    }

    private void add(String name) {
        if (!seen.add(name)) {
            return;
        }
        // Nothing is relative to a data: address, so each import is given its full name.
        put(name, RELATIVE_IMPORT.matcher(files.text(name)).replaceAll(found -> {
            String imported = URI.create(name).resolve(found.group(2)).toString();
            add(imported);
            return Matcher.quoteReplacement(found.group(1) + imported + "\";");
        }));
        String sheet = name.replaceFirst("\\.js$", ".css");
        if (files.has(sheet)) {
            style.append(files.text(sheet));
        }
    }

    private void put(String name, String script) {
        String named = SOURCE_MAP.matcher(script).replaceAll("") + "//# sourceURL=" + name + "\n";
        imports.put(
                name,
                "data:text/javascript;charset=utf-8;base64,"
                        + Base64.getEncoder().encodeToString(named.getBytes(UTF_8)));
    }
}
