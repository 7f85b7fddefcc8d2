package io.dungeonsim.app.checkpoint;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.OutputFile;
import io.dungeonsim.input.TextFiles;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes a checkpoint's file: a {@link Heading}, then a line for each save. Lines are only added, and a batch's
 * last line counts. A kill or a full disk can therefore damage only the newest line.
 */
final class CheckpointLog implements AutoCloseable {
    private static final int LONGEST_ENTRY = 1 << 28;
    private static final long SLACK_BYTES = 1 << 16;

    private final Path file;
    private final List<Span> latest = new ArrayList<>();
    private Heading heading;
    private FileChannel channel;
    private long liveBytes;
    private long end;
    private boolean damaged;

    private record Span(long start, int length) {}

    private CheckpointLog(Path file, Heading heading, FileChannel channel) {
        this.file = file;
        this.heading = heading;
        this.channel = channel;
    }

    /** Opens or creates the file and locks it. One that is of other work is refused, and not changed. */
    static CheckpointLog open(Path file, Heading heading) {
        if (Files.exists(file) && (!Files.isRegularFile(file) || OutputFile.isStream(file))) {
            throw new BadInputException("cannot keep a checkpoint in " + file + ": it is not an ordinary file");
        }
        try {
            CheckpointLog log = new CheckpointLog(file, heading, lock(file));
            boolean sound = false;
            try {
                log.load();
                sound = true;
            } finally {
                if (!sound) {
                    log.close();
                }
            }
            return log;
        } catch (IOException problem) {
            throw TextFiles.unwritable(file, problem);
        }
    }

    /** Returns a file's heading, if it has a whole one. {@link #open} reports a file that cannot be read. */
    static Optional<Heading> readHeading(Path file) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return Optional.ofNullable(readLine(in, Heading.LONGEST)).map(line -> Heading.parse(line, file));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    static BadInputException foreign(Path file, String what) {
        return new BadInputException(file + " is the checkpoint of a run with " + what
                + "; repeat that command, or name another file. It was not changed");
    }

    /** Returns how many batches have an entry. */
    int batches() {
        return latest.size();
    }

    /** Returns whether whole lines were unreadable, which a kill cannot cause. */
    boolean isDamaged() {
        return damaged;
    }

    SavedBatch read(int batch) {
        try {
            byte[] line = bytes(latest.get(batch));
            return SavedBatch.parse(new String(line, 0, line.length - 1, StandardCharsets.US_ASCII))
                    .orElseThrow(() -> new IOException("it changed during the run"));
        } catch (IOException problem) {
            throw new BadInputException("cannot read " + file + ": " + problem.getMessage(), problem);
        }
    }

    /** Adds an entry for the last batch or the next. */
    void append(SavedBatch entry, boolean durable) {
        byte[] line = entry.toLine();
        try {
            channel.truncate(end);
            if (end == 0) {
                end = write(channel, 0, heading.toLine());
            }
            long next = write(channel, end, line);
            if (durable) {
                channel.force(false);
            }
            remember(entry.batch(), new Span(end, line.length));
            end = next;
            if (end > 2 * liveBytes + SLACK_BYTES) {
                compact();
            }
        } catch (IOException problem) {
            throw new BadInputException(
                    TextFiles.unwritable(file, problem).getMessage()
                            + ". What it held is kept, and the same command resumes from there",
                    problem);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private void load() throws IOException {
        InputStream in = new BufferedInputStream(Channels.newInputStream(channel));
        String first = readLine(in, Heading.LONGEST);
        if (first == null && isStartOfHeading()) {
            return;
        }
        Heading found = Heading.parse(Objects.requireNonNullElse(first, ""), file);
        if (first == null || !heading.work().equals(found.work())) {
            throw foreign(file, "another command, other options (--games-csv counts) or other plug-in code");
        }
        heading = found;
        end = first.length() + 1L;
        for (String line = readLine(in, LONGEST_ENTRY); line != null; line = readLine(in, LONGEST_ENTRY)) {
            Optional<SavedBatch> entry = SavedBatch.parse(line);
            int batch = entry.map(SavedBatch::batch).orElse(-1);
            if (batch < Math.max(0, latest.size() - 1) || batch > latest.size()) {
                damaged = true;
                return;
            }
            remember(batch, new Span(end, line.length() + 1));
            end += line.length() + 1L;
        }
    }

    // A run that was stopped before its first save leaves an empty file, or part of the heading.
    private boolean isStartOfHeading() throws IOException {
        return channel.size() <= Heading.LONGEST
                && heading.couldBeCutTo(
                        new String(bytes(new Span(0, (int) channel.size())), StandardCharsets.US_ASCII));
    }

    private void remember(int batch, Span span) {
        if (batch < latest.size()) {
            liveBytes -= latest.remove(batch).length();
        }
        latest.add(span);
        liveBytes += span.length();
    }

    // Replaces the file with one that holds only each batch's last line.
    private void compact() throws IOException {
        List<Span> moved = new ArrayList<>();
        byte[] first = heading.toLine();
        long length = first.length;
        try (OutputFile copy = OutputFile.open(file)) {
            copy.write(first);
            for (Span span : latest) {
                moved.add(new Span(length, span.length()));
                copy.write(bytes(span));
                length += span.length();
            }
            // Windows does not replace a file that is open.
            channel.close();
            copy.publish();
        }
        channel = lock(file);
        latest.clear();
        latest.addAll(moved);
        end = length;
    }

    private byte[] bytes(Span span) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(span.length());
        while (buffer.hasRemaining()) {
            if (channel.read(buffer, span.start() + buffer.position()) < 0) {
                throw new IOException("it was cut short during the run");
            }
        }
        return buffer.array();
    }

    private static long write(FileChannel target, long start, byte[] bytes) throws IOException {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
            target.write(buffer, start + buffer.position());
        }
        return start + bytes.length;
    }

    /** Returns the next line, or null if there is no whole one. */
    private static @Nullable String readLine(InputStream in, int longest) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = in.read(); next >= 0 && line.size() <= longest; next = in.read()) {
            if (next == '\n') {
                return line.toString(StandardCharsets.US_ASCII);
            }
            line.write(next);
        }
        return null;
    }

    private static FileChannel lock(Path file) throws IOException {
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        boolean taken;
        try {
            taken = channel.tryLock() == null;
        } catch (OverlappingFileLockException byThisProcess) {
            taken = true;
        } catch (IOException noLocksOnThisFileSystem) {
            taken = false;
        }
        if (taken) {
            channel.close();
            throw new BadInputException(file + " is in use by another run");
        }
        return channel;
    }
}
