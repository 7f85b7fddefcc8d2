package io.dungeonsim.cli.session;

import io.dungeonsim.input.TerminalText;
import java.io.IOException;
import java.io.Writer;

/** Passes text on with its control characters escaped, apart from line ends and tabs. */
final class EscapingWriter extends Writer {
    private final Writer target;

    EscapingWriter(Writer target) {
        this.target = target;
    }

    @Override
    public void write(char[] letters, int offset, int length) throws IOException {
        target.write(TerminalText.lines(new String(letters, offset, length).replace(System.lineSeparator(), "\n")));
    }

    @Override
    public void flush() throws IOException {
        target.flush();
    }

    @Override
    public void close() throws IOException {
        target.close();
    }
}
