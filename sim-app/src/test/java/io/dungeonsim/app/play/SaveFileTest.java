package io.dungeonsim.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.Match;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.scoundrel.Scoundrel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveFileTest {
    @TempDir
    Path folder;

    private final Match<?, ?, ?> match =
            Scoundrel.type().compile(Scoundrel.type().schema().defaults()).start(1);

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
        assertThat(file.describe()).contains("failed", "changed " + first, "scoundrel-1-2.save.json instead");
    }

    @Test
    void aFolderThatHasGoneGivesWayToTheNext() {
        assertThat(new SaveFile(List.of(folder.resolve("gone"), folder)).write(match))
                .hasParent(folder);
    }

    @Test
    void aFailedSaveIsAnErrorThatNamesBothFiles() throws IOException {
        Path removed = Files.createDirectory(folder.resolve("removed"));
        SaveFile file = new SaveFile(List.of(folder));
        file.useNew(removed.resolve("game.json"));
        Files.delete(removed);
        Autosave autosave = new Autosave("dungeonsim", List.of());
        autosave.leave(match, file);
        assertThat(autosave.errors())
                .singleElement()
                .asString()
                .contains("The save failed", "game.json", "scoundrel-1.save.json instead");
        assertThat(folder.resolve("scoundrel-1.save.json")).hasContent(match.save());
    }

    @Test
    void withNowhereToWriteTheGameIsPrinted() {
        match.playText("flee");
        Autosave autosave = new Autosave("dungeonsim", List.of());
        autosave.leave(match, new SaveFile(List.of(folder.resolve("gone"))));
        assertThat(autosave.errors()).singleElement().asString().contains("cannot write");
        assertThat(Replay.parse(autosave.messages().get(2), "printed").moves()).containsExactly("flee");
    }
}
