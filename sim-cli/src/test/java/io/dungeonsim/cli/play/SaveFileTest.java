package io.dungeonsim.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.Match;
import io.dungeonsim.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveFileTest {
    @TempDir
    Path folder;

    private final Match<?, ?, ?> match = Games.sitting("scoundrel", List.of()).match();

    @Test
    void aTakenNameIsPassedOverAndItsOwnFileIsReused() throws IOException {
        Path other = Files.writeString(folder.resolve("scoundrel-1.save.json"), "another game");
        SaveFile file = new SaveFile(List.of(folder));
        assertThat(file.write(match)).hasFileName("scoundrel-1-2.save.json");
        match.playText("flee");
        assertThat(file.write(match)).hasFileName("scoundrel-1-2.save.json").hasContent(match.save());
        assertThat(other).hasContent("another game");
    }

    @Test
    void aFileThatSomeoneElseChangedIsLeftAlone() throws IOException {
        SaveFile file = new SaveFile(List.of(folder));
        Path first = Files.writeString(file.write(match), "changed");
        assertThat(file.write(match)).isNotEqualTo(first);
        assertThat(first).hasContent("changed");
    }

    @Test
    void aFolderThatHasGoneGivesWayToTheNext() {
        assertThat(new SaveFile(List.of(folder.resolve("gone"), folder)).write(match))
                .hasParent(folder);
    }

    @Test
    void withNowhereToWriteTheGameIsPrinted() {
        Sitting<?, ?, ?> sitting = Games.sitting("scoundrel", List.of(folder.resolve("gone")));
        sitting.match().playText("flee");
        Parting parting = new Parting("dungeonsim", List.of());
        parting.leave(sitting);
        assertThat(parting.failed()).isTrue();
        assertThat(Replay.parse(parting.lines().get(2), "printed").moves()).containsExactly("flee");
    }
}
