package io.dungeonsim.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.cli.Invocation;
import io.dungeonsim.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinePlayTest {
    private static final List<String> STACKED =
            List.of("--set", "deck.shuffle=false", "--set", "deck.cards=7D,10S,9C,5H,4S");

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("game.json");
    }

    private Invocation play(String input) {
        return Invocation.runWithInput(input, "play", "scoundrel", STACKED, "--save", file);
    }

    @Test
    void aScriptPlaysToTheEndByTextAndByNumber() {
        String out = play("\uFEFF# a comment\r\nEQUIP 7d\r\n\r\nfight 10S; 1\ndrink 5H\nfight 4S")
                .succeeds();
        assertThat(out)
                .contains("fight 10S (take 3 damage", "The game is over: won", "won after 5 moves, score 20")
                .matches("\\p{ASCII}*")
                .doesNotContain("\033");
    }

    @Test
    void theEndOfInputSavesAndResumingGoesOnInTheSameFile() {
        assertThat(play("equip 7D\n").succeeds()).contains("play scoundrel --resume");
        Invocation.runWithInput("fight 10S\nquit\nfight 9C\n", "play", "--resume", file)
                .succeeds();
        assertThat(Replay.read(file).moves()).containsExactly("equip 7D", "fight 10S");
        Invocation.run("replay", file).succeeds();
    }

    @Test
    void undoReachesBackPastAResume() {
        play("equip 7D; fight 10S").succeeds();
        Invocation.runWithInput("undo; fight 9C", "play", "scoundrel", "--resume", file)
                .succeeds();
        assertThat(Replay.read(file).moves()).containsExactly("equip 7D", "fight 9C");
    }

    @Test
    void helpHintAndLogPlayNothing() {
        assertThat(play("undo\nhelp\nhint\nlog\nboard\nsave").succeeds())
                .contains("no move to undo", "deck.shuffle = false", "Hint from expert: ", "Set-up", "Saved to ");
        assertThat(Replay.read(file).moves()).isEmpty();
    }

    @Test
    void anIllegalMoveStopsAScriptAndLosesNothing() {
        Invocation run = play("equip 7D\nflee\nfight 10S\n");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("line 2", "'flee' is not a legal move");
        assertThat(Replay.read(file).moves()).containsExactly("equip 7D");
    }

    @Test
    void movesAfterTheEndAreLeftWithAWarning() {
        Invocation run = play("1\n".repeat(50));
        assertThat(run.succeeds()).contains("The game is over");
        assertThat(run.err()).contains("the rest of the input is not played");
    }

    @Test
    void aNumberOutsideTheListIsRefused() {
        assertThat(play("9").err()).contains("there is no move 9", "1 to 5");
    }

    @Test
    void anInterruptSavesAndExitsWith130() {
        Invocation run =
                Invocation.runIn(session -> session.interrupt().request(), "flee", "play", "scoundrel", "--save", file);
        assertThat(run.exitCode()).isEqualTo(130);
        assertThat(Replay.read(file).seed()).isEqualTo(1);
    }

    @Test
    void saveRefusesAFileThatHoldsSomethingElse() throws IOException {
        Files.writeString(file, "my notes");
        play("equip 7D").isRefused("already exists");
        assertThat(file).hasContent("my notes");
    }

    @Test
    void aResumeCanBranchIntoAnotherFile() {
        play("equip 7D").succeeds();
        Path branch = folder.resolve("branch.json");
        Invocation.runWithInput("fight 9C", "play", "--resume", file, "--save", branch)
                .succeeds();
        assertThat(Replay.read(file).moves()).hasSize(1);
        assertThat(Replay.read(branch).moves()).hasSize(2);
    }

    @Test
    void escapeCodesInNamesInputAndFileNamesAreShownAsText() {
        Path odd = folder.resolve("a\033[2Jb.json");
        Invocation run = Invocation.runWithInput(
                "help; log; 1; save; \033[2J",
                "play",
                "ashardalon",
                "--set",
                "adventures.monster-hunt.name=Q\033[2JX",
                "--save",
                odd);
        assertThat(run.out()).contains("Q\\u001b[2JX", "a\\u001b[2Jb.json");
        assertThat(run.out() + run.err()).doesNotContain("\033");
        assertThat(Invocation.runWithInput("help", "play", "--resume", odd).succeeds())
                .doesNotContain("\033");
    }

    @Test
    void mistakenOptionsAreNamed() {
        play("equip 7D").succeeds();
        Invocation.run("play").isRefused("GAME", "scoundrel");
        Invocation.run("play", "scoundrel", "--resume", file, "--seed", 3).isRefused("--seed", "--resume");
        Invocation.run("play", "dungeoncards", "--resume", file).isRefused("game.json", "scoundrel");
        Invocation.run("play", "--resume", folder.resolve("none.json")).isRefused("none.json", "no such file");
    }
}
