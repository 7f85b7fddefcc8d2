package io.dungeonsim.web.jdk;

import java.io.IOException;
import java.io.Writer;

/** Stands in for {@link java.io.FilterWriter}. */
abstract class FilterWriter extends Writer {
    protected final Writer out;

    protected FilterWriter(Writer out) {
        this.out = out;
    }

    @Override
    public void write(char[] characters, int offset, int length) throws IOException {
        out.write(characters, offset, length);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
