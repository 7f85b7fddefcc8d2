package io.dungeonsim.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.play.Autosave;
import io.dungeonsim.app.play.InteractiveGame;
import io.dungeonsim.app.play.SaveFile;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.display.ScreenProvider;
import io.dungeonsim.replay.Replay;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays on a JLine terminal over streams. The end of the typed keys is a hang-up. */
class ScreenPlayTest {
    private static final String UP = "\033[A";
    private static final String DOWN = "\033OB";
    private static final String ESCAPE = "\033";

    @TempDir
    Path folder;

    private final Session session =
            Session.of(InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
    private final Autosave autosave = new Autosave("dungeonsim", List.of());
    private Map<String, String> environment = Map.of("LANG", "en_GB.UTF-8");
    private String type = "xterm-256color";
    private Size size = Size.of(80, 24);
    private boolean ownScreens = true;

    private String play(String game, String keys) throws IOException {
        return play(Games.start(game), keys);
    }

    private <M, V, E> String play(InteractiveGame<M, V, E> game, String keys) throws IOException {
        ByteArrayOutputStream sent = new ByteArrayOutputStream();
        List<String> settings = new ArrayList<>();
        Terminal terminal =
                new DumbTerminal("test", type, new ByteArrayInputStream(keys.getBytes(UTF_8)), sent, UTF_8) {
                    @Override
                    public void setAttributes(Attributes attributes) {
                        super.setAttributes(attributes);
                        settings.add(attributes.toString());
                    }
                };
        terminal.setSize(size);
        terminal.echo(true);
        Attributes before = terminal.getAttributes();
        ScreenProvider<M, V, E> screens = ownScreens
                ? ScreenProvider.find(game.match().game().type(), getClass().getClassLoader())
                        .orElseThrow()
                : new DefaultScreens<>();
        try (FullScreenTerminal window =
                new FullScreenTerminal(terminal, RowEncoder.of(environment, false), session.interrupt())) {
            assertThat(terminal.echo()).isFalse();
            new ScreenPlay<>(window, screens, game, new SaveFile(List.of(folder)), autosave).run(true);
        }
        assertThat(settings).endsWith(before.toString());
        return sent.toString(UTF_8);
    }

    private List<String> saved(String name) {
        return Replay.read(folder.resolve(name + ".save.json")).moves();
    }

    @Test
    void quittingSavesAndRestoresTheTerminal() throws IOException {
        String sent = play("scoundrel", "fq1");
        assertThat(saved("scoundrel-1")).containsExactly("flee");
        assertThat(sent).containsSubsequence("\033[?1049h", "SCOUNDREL", "\033[?1000l", "\033[?1049l", "25h");
        assertThat(autosave.messages().get(1)).contains("dungeonsim play scoundrel --resume", "scoundrel-1.save.json");
    }

    @Test
    void ctrlCSavesToo() throws IOException {
        play("scoundrel", "f\0031");
        assertThat(saved("scoundrel-1")).containsExactly("flee");
        assertThat(session.interrupt().isRequested()).isTrue();
    }

    @Test
    void aHangUpSavesToo() throws IOException {
        play("dungeoncards", UP);
        assertThat(saved("dungeoncards-1")).containsExactly("up");
    }

    @Test
    void aGameWithNoMoveLeavesNoFile() throws IOException {
        play("scoundrel", "fuq");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void escapeQuitsAndIsNotTakenForAnArrow() throws IOException {
        play("dungeoncards", DOWN + ESCAPE + UP);
        assertThat(saved("dungeoncards-1")).containsExactly("down");
    }

    @Test
    void clicksAreReadInBothMouseEncodingsAndReleasesIgnored() throws IOException {
        play("dungeoncards", "\033[<0;24;5M\033[<0;24;12m\033[<0;900;900Mu\033[M (-");
        assertThat(saved("dungeoncards-1")).containsExactly("left");
    }

    @Test
    void enterRestartsOnceConfirmedAndKeepsTheOldGame() throws IOException {
        assertThat(play("dungeoncards", UP + "\rx\r\r" + DOWN + "q")).contains("start a new one?", "seed 2");
        assertThat(saved("dungeoncards-1")).containsExactly("up");
        assertThat(saved("dungeoncards-2")).containsExactly("down");
    }

    @Test
    void helpHintAndSaveAreOneKeyEach() throws IOException {
        assertThat(play("scoundrel", "?qh\rsq")).contains("Keys", "Rules", "Hint from random: ", "Saved to ");
        assertThat(saved("scoundrel-1")).hasSize(1);
    }

    @Test
    void noColorLeavesOnlyEffects() throws IOException {
        assertThat(play("scoundrel", "q")).contains(";38;5;", "♥");
        environment = Map.of("LANG", "en_GB.UTF-8", "NO_COLOR", "1");
        assertThat(play("scoundrel", "q")).contains("♥", ";7m").doesNotContainPattern("\033\\[[0-9;]*;[34]\\d[0-9;]*m");
    }

    @Test
    void aTerminalWithEightColoursGetsNoOthers() throws IOException {
        type = "xterm";
        assertThat(play("scoundrel", "q")).contains(";30;47m").doesNotContain("8;5;");
    }

    @Test
    void withoutUtf8EverythingIsAscii() throws IOException {
        environment = Map.of("LANG", "en_GB.UTF-8", "LC_ALL", "C");
        size = Size.of(120, 40);
        for (String game : List.of("scoundrel", "dungeoncards", "ashardalon")) {
            assertThat(play(game, "\rh\rh\rq").replaceAll("\033\\[\\?\\d+", "").replaceAll("\\?(\033\\[0m)? help", ""))
                    .matches("\\p{ASCII}*")
                    .doesNotContainPattern("[^a-z]\\?");
        }
    }

    @Test
    void aResizeIsPaintedAtTheNewSize() throws IOException {
        Terminal terminal =
                new DumbTerminal("test", type, InputStream.nullInputStream(), OutputStream.nullOutputStream(), UTF_8);
        terminal.setSize(size);
        List<Integer> widths = new ArrayList<>();
        try (FullScreenTerminal window =
                new FullScreenTerminal(terminal, RowEncoder.of(environment, false), session.interrupt())) {
            window.paint(canvas -> widths.add(canvas.width()));
            terminal.setSize(Size.of(132, 43));
            terminal.raise(Terminal.Signal.WINCH);
            assertThat(window.nextKey()).isEmpty();
            window.paint(canvas -> widths.add(canvas.width()));
        }
        assertThat(widths).containsExactly(80, 132);
    }

    @Test
    void theLobbysChoiceIsTheGameThatIsPlayedAndSaved() throws IOException {
        assertThat(play("ashardalon", UP + "\r\rq")).contains("reconstructed", "Turn 1");
        assertThat(folder.resolve("ashardalon-1.save.json"))
                .content()
                .contains("\"adventure\": \"a-day-in-the-life-of-a-hero\"");
    }

    @Test
    void aSmallWindowAsksToBeEnlargedAndPlaysNothing() throws IOException {
        size = Size.of(60, 10);
        assertThat(play("scoundrel", "fq")).contains("60x10");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aTerminalThatTerminfoLacksIsTakenForAnXterm() {
        assertThat(Terminals.knownType("xterm-of-next-year")).isEqualTo("xterm-256color");
        assertThat(Terminals.knownType("screen")).isEqualTo("screen");
        assertThat(Terminals.knownType("dumb")).isEqualTo("dumb");
    }

    @Test
    void controlCharactersInANameAreNotSent() throws IOException {
        assertThat(play(
                        Games.start("ashardalon", "adventures.monster-hunt.name=Q\033[2K\u009b\u202eX"),
                        "\r?\033\033lqq"))
                .contains("Q [2K")
                .doesNotContain("Q\033[2K", "\u009b", "\u202e");
    }

    @Test
    void aGameWithoutScreensIsPlayedFromItsBoardAndAList() throws IOException {
        ownScreens = false;
        assertThat(play("dungeoncards", DOWN + "\r1q")).contains("| HERO", "Move 2 of 4");
        assertThat(saved("dungeoncards-1")).containsExactly("down", "up");
    }
}
