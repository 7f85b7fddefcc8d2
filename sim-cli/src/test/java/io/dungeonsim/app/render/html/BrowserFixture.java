package io.dungeonsim.app.render.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives a test class a browser, and checks after each test that its page raised no error and loaded nothing. */
public abstract class BrowserFixture {
    private static final String NO_BROWSER = "The browser tests are skipped: no Chromium or Chrome is on the PATH.";
    protected static final String MARKUP = "<img src=x>&amp;\"'<!--<script>";
    protected static final int PHONE = 390;
    protected static final int DESKTOP = 1280;

    protected static Browser browser;

    @TempDir
    protected Path folder;

    @BeforeAll
    protected static void start(@TempDir Path profile) throws IOException {
        Optional<Path> program = Browser.find();
        if (program.isPresent()) {
            browser = new Browser(program.get(), profile);
        } else {
            System.err.println(NO_BROWSER);
        }
    }

    @AfterAll
    protected static void quit() throws IOException, InterruptedException {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    protected void needABrowser() {
        assumeTrue(browser != null, NO_BROWSER);
    }

    @AfterEach
    protected void thePageRaisedNoErrorAndLoadedNothing() {
        if (browser != null) {
            assertThat(browser.problems()).isEmpty();
            assertThat(browser.requests()).singleElement().asString().startsWith("file:");
        }
    }

    protected static void assertFits() {
        assertThat(browser.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
                        .asInt())
                .as("pixels that stick out of the window")
                .isZero();
    }
}
