package io.dungeonsim.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dungeonsim.app.playpage.WebFiles;
import io.dungeonsim.input.BadInputException;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;

/** Finds the files for browsers. A release's jar holds them, and a clone's launcher builds them when it is asked to. */
final class WebBuild {
    private static final String PLACE = "dungeonsim.web";
    private static final String LAUNCHER = "dungeonsim.launcher";

    private WebBuild() {}

    static WebFiles files() {
        String place = System.getProperty(PLACE);
        if (place != null) {
            return WebFiles.at(Path.of(place));
        }
        return WebFiles.bundled().orElseGet(() -> WebFiles.at(built()));
    }

    private static Path built() {
        String launcher = System.getProperty(LAUNCHER);
        if (launcher == null) {
            throw new BadInputException("this build has no WebAssembly module, which a page needs. Use a release, "
                    + "run ./dungeonsim in a clone, or build with 'mvn -Pweb package'");
        }
        try {
            Process build = new ProcessBuilder("sh", launcher, "--build-web")
                    .redirectError(Redirect.INHERIT)
                    .start();
            build.getOutputStream().close();
            String jar = new String(build.getInputStream().readAllBytes(), UTF_8).strip();
            if (build.onExit().join().exitValue() != 0) {
                throw new BadInputException("the WebAssembly module could not be built");
            }
            return Path.of(jar);
        } catch (IOException problem) {
            throw new BadInputException("cannot run " + launcher + ": " + problem.getMessage(), problem);
        }
    }
}
