package io.dungeonsim.app.checkpoint;

import com.google.common.io.ByteStreams;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TextFiles;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/** The games' rows, kept beside a checkpoint. Rows after the last saved tally are overwritten on resuming. */
public final class RowLog implements AutoCloseable {
    private static final int BUFFER = 1 << 16;

    private final Path file;
    private final CRC32 crc = new CRC32();
    private long length;
    private @Nullable FileChannel channel;
    private @Nullable OutputStream out;

    /** How much of the log belongs to a saved tally. */
    record Mark(long length, long crc) {
        static final Mark START = new Mark(0, 0);
    }

    private RowLog(Path file) {
        this.file = file;
    }

    /** Verifies the log up to a mark. It is not changed until a row is added. */
    static RowLog open(Path file, Mark mark) {
        RowLog log = new RowLog(file);
        if (mark.length() > 0) {
            try (InputStream in = new CheckedInputStream(Files.newInputStream(file), log.crc)) {
                log.length = ByteStreams.exhaust(ByteStreams.limit(in, mark.length()));
            } catch (IOException unreadable) {
                throw lost(file);
            }
            if (log.length != mark.length() || log.crc.getValue() != mark.crc()) {
                throw lost(file);
            }
        }
        return log;
    }

    public void append(byte[] row) {
        try {
            if (out == null) {
                channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                out = new BufferedOutputStream(
                        Channels.newOutputStream(channel.truncate(length).position(length)), BUFFER);
            }
            out.write(row);
        } catch (IOException problem) {
            throw TextFiles.unwritable(file, problem);
        }
        crc.update(row);
        length += row.length;
    }

    public void copyTo(OutputStream target) throws IOException {
        mark(false);
        if (length > 0) {
            try (InputStream in = Files.newInputStream(file)) {
                ByteStreams.limit(in, length).transferTo(target);
            }
        }
    }

    /** Writes out the rows so far, through to the disk if they must be durable. */
    Mark mark(boolean durable) {
        try {
            if (out != null && channel != null) {
                out.flush();
                if (durable) {
                    channel.force(false);
                }
            }
        } catch (IOException problem) {
            throw TextFiles.unwritable(file, problem);
        }
        return new Mark(length, crc.getValue());
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
    }

    private static BadInputException lost(Path file) {
        return new BadInputException(
                file + ", which holds the checkpoint's rows for --games-csv, is missing or changed;"
                        + " restore it, or delete the checkpoint to start again");
    }
}
