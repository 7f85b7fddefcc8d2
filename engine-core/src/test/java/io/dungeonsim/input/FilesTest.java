package io.dungeonsim.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "windows-1252,false"})
    void everyUsualEncodingAndLineEndReadsTheSame(String charset, boolean mark) throws IOException {
        Path file = folder.resolve("a.yaml");
        Files.writeString(file, (mark ? "\uFEFF" : "") + "name: caf\u00e9\u2019s\r\nhp: 2\r", Charset.forName(charset));
        assertThat(TextFiles.read(file)).isEqualTo("name: caf\u00e9\u2019s\nhp: 2\n");
    }

    @Test
    void aMissingBinaryOrHugeFileIsRefusedByName() throws IOException {
        Path file = folder.resolve("a.yaml");
        assertThatThrownBy(() -> TextFiles.read(file)).hasMessageEndingWith("a.yaml: no such file");
        Files.write(file, new byte[] {'P', 'K', 3, 4, 0, 0});
        assertThatThrownBy(() -> TextFiles.read(file)).hasMessageContaining("not a text file");
        Files.write(file, new byte[(8 << 20) + 1]);
        assertThatThrownBy(() -> TextFiles.read(file)).hasMessageContaining("limit of 8 MiB");
    }

    @Test
    void deepNestingAndCountlessValuesAreRefusedWithTheLimit() {
        assertThatThrownBy(() -> Node.parse("[".repeat(10_000), "a.yaml")).hasMessageContaining("limit of 64");
        assertThatThrownBy(() -> Node.parse("{\"a\":".repeat(10_000), "a.json")).hasMessageContaining("limit of 64");
        assertThatThrownBy(() -> Node.parse("{\"a\": [" + "1,".repeat(300_001) + "1]}", "a.json"))
                .hasMessageContaining("limit of 300000");
    }

    @Test
    void aTabForIndentationIsNamedWithItsLine() {
        assertThatThrownBy(() -> Node.parse("player:\n\thp: 2", "a.yaml"))
                .hasMessage("a.yaml:2: not valid YAML: indent with spaces, not tabs");
    }

    @Test
    void aNoBreakSpaceIsASpace() {
        assertThat(Node.parse("player:\n\u00a0 hp:\u00a09", "a.yaml")).hasToString("{player: {hp: 9}}");
    }

    @Test
    void aBlankFileIsRefusedButOneOfCommentsIsNot() throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), "\n");
        assertThatThrownBy(() -> Node.read(file)).hasMessageEndingWith("a.yaml: the file is empty");
        assertThat(Node.read(Files.writeString(file, "# hp: 9\n")).keys()).isEmpty();
    }

    @Test
    void aSyntaxErrorGivesNoAdviceAboutTheParser() {
        assertThatThrownBy(() -> Node.parse("{\"a\": NaN}", "a.json"))
                .hasMessage("a.json:1: not valid JSON: Non-standard token 'NaN'");
    }

    @Test
    void writingReplacesAFileAndLeavesNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "old");
        TextFiles.checkWritable(file);
        assertThat(file).hasContent("old");
        TextFiles.write(file, "new");
        assertThat(file).hasContent("new");
        assertThat(folder.toFile().list()).containsExactly("a.txt");
    }

    @Test
    void anUnwritablePathSaysWhy() {
        assertThatThrownBy(() -> TextFiles.checkWritable(folder.resolve("no/a.txt")))
                .hasMessageEndingWith("its folder does not exist");
        assertThatThrownBy(() -> TextFiles.write(folder, "text")).hasMessageEndingWith("it is a folder");
    }
}
