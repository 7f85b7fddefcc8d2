package io.dungeonsim.app.render.html;

import io.dungeonsim.cli.Invocation;
import io.dungeonsim.input.TextFiles;
import java.nio.file.Path;
import java.util.List;

/** Makes pages for tests. */
public final class Samples {
    private Samples() {}

    /** Runs a command, given as words split by spaces and then any others, and returns the page that it wrote. */
    public static Path write(Path folder, String command, Object... more) {
        Path page = folder.resolve("page.html");
        Invocation.run(List.of(command.split(" ")), List.of(more), "--html", page)
                .succeeds();
        return page;
    }

    public static String page(Path folder, String command, Object... more) {
        return TextFiles.read(write(folder, command, more));
    }
}
