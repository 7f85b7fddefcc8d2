package io.dungeonsim.app.protocol;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Splits a stream into lines of limited length, so that no peer can fill the memory. */
public final class LineReader {
    private static final int FIRST_CAPACITY = 16_384;

    private final InputStream in;
    private final int longest;
    private byte[] buffer = new byte[FIRST_CAPACITY];
    private int start;
    private int end;
    private boolean skipping;

    /** A line has passed the limit. The next read skips the rest of it. */
    public static final class TooLongException extends IOException {
        private static final long serialVersionUID = 1L;

        TooLongException(int longest) {
            super("a line is longer than " + longest + " bytes");
        }
    }

    public LineReader(InputStream in, int longest) {
        this.in = in;
        this.longest = longest;
    }

    /** Returns the next line without its line feed, or null at the end. The last line needs no line feed. */
    public byte @Nullable [] read() throws IOException {
        int searched = 0;
        while (true) {
            int feed = start + searched;
            while (feed < end && buffer[feed] != '\n') {
                feed++;
            }
            boolean whole = feed < end;
            if (skipping || feed - start > longest) {
                boolean reported = skipping;
                start = whole ? feed + 1 : end;
                skipping = !whole;
                if (!reported) {
                    throw new TooLongException(longest);
                }
            } else if (whole) {
                return take(feed, feed + 1);
            }
            searched = whole ? 0 : end - start;
            if (!whole && !fill()) {
                return start == end ? null : take(end, end);
            }
        }
    }

    /** Returns whether bytes have come that no line has yet returned. */
    public boolean hasUnread() throws IOException {
        return start < end || in.available() > 0;
    }

    private byte[] take(int lineEnd, int next) {
        byte[] line = Arrays.copyOfRange(buffer, start, lineEnd);
        start = next;
        return line;
    }

    private boolean fill() throws IOException {
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, end - start);
            end -= start;
            start = 0;
        }
        if (end == buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.min(2 * end, longest + FIRST_CAPACITY));
        }
        int count = in.read(buffer, end, buffer.length - end);
        end += Math.max(count, 0);
        return count >= 0;
    }
}
