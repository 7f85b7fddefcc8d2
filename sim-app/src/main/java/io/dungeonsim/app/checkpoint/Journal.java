package io.dungeonsim.app.checkpoint;

import io.dungeonsim.input.BadInputException;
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
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The checkpoint file: a heading, then entries that are only ever added. A batch's last entry is the one that counts.
 * A kill or a full disk can therefore cut short only a line that nothing relies on yet.
 */
final class Journal implements AutoCloseable {
    private static final int FORMAT = 1;
    private static final String MAGIC = "dungeonsim-checkpoint ";
    private static final Pattern HEADING = Pattern.compile(MAGIC + "([0-9]{1,9})(?: (.*))?");
    private static final int LONGEST_HEADING = 200;
    private static final int LONGEST_ENTRY = 1 << 28;
    private static final long SLACK_BYTES = 1 << 16;

    private final Path file;
    private final String work;
    private final List<Span> latest = new ArrayList<>();
    private FileChannel channel;
    private long liveBytes;
    private long end;
    private boolean damaged;

    private record Span(long start, int length) {}

    private Journal(Path file, String work, FileChannel channel) {
        this.file = file;
        this.work = work;
        this.channel = channel;
    }

    /** Opens or creates the file and locks it. One that is of other work is refused, and not changed. */
    static Journal open(Path file, String work) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException("cannot keep a checkpoint in " + file + ": it is not an ordinary file");
        }
        try {
            Journal journal = new Journal(file, work, lock(file));
            boolean sound = false;
            try {
                journal.load();
                sound = true;
            } finally {
                if (!sound) {
                    journal.close();
                }
            }
            return journal;
        } catch (IOException problem) {
            throw TextFiles.unwritable(file, problem);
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

    Entry read(int batch) {
        try {
            byte[] line = bytes(latest.get(batch));
            return Entry.parse(new String(line, 0, line.length - 1, StandardCharsets.US_ASCII))
                    .orElseThrow(() -> new IOException("it changed during the run"));
        } catch (IOException problem) {
            throw new BadInputException("cannot read " + file + ": " + problem.getMessage(), problem);
        }
    }

    /** Adds an entry for the last batch or the next. */
    void append(Entry entry, boolean durable) {
        byte[] line = entry.toLine();
        try {
            channel.truncate(end);
            if (end == 0) {
                end = write(channel, 0, heading());
            }
            long next = write(channel, end, line);
            if (durable) {
                channel.force(false);
            }
            note(entry.batch(), new Span(end, line.length));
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
        String first = readLine(in, LONGEST_HEADING);
        if (first == null && isStartOfHeading()) {
            return;
        }
        Matcher heading = HEADING.matcher(first == null ? "" : first);
        if (first == null || !heading.matches()) {
            throw new BadInputException(file + " is not a checkpoint; name another file. It was not changed");
        }
        if (Integer.parseInt(heading.group(1)) != FORMAT) {
            throw new BadInputException(file + " is a checkpoint of format " + heading.group(1)
                    + ", but this build reads up to " + FORMAT + "; use a newer release");
        }
        if (!work.equals(heading.group(2))) {
            throw foreign(file, "another command, other options (--games-csv counts) or other plug-in code");
        }
        end = first.length() + 1L;
        for (String line = readLine(in, LONGEST_ENTRY); line != null; line = readLine(in, LONGEST_ENTRY)) {
            Optional<Entry> entry = Entry.parse(line);
            int batch = entry.map(Entry::batch).orElse(-1);
            if (batch < Math.max(0, latest.size() - 1) || batch > latest.size()) {
                damaged = true;
                return;
            }
            note(batch, new Span(end, line.length() + 1));
            end += line.length() + 1L;
        }
    }

    // A run that was stopped before its first save leaves an empty file, or part of the heading.
    private boolean isStartOfHeading() throws IOException {
        String whole = new String(heading(), StandardCharsets.US_ASCII);
        return channel.size() < whole.length()
                && whole.startsWith(new String(bytes(new Span(0, (int) channel.size())), StandardCharsets.US_ASCII));
    }

    private void note(int batch, Span span) {
        if (batch < latest.size()) {
            liveBytes -= latest.remove(batch).length();
        }
        latest.add(span);
        liveBytes += span.length();
    }

    private void compact() throws IOException {
        Path target = file.toRealPath();
        Path draft = target.resolveSibling("." + target.getFileName() + ".tmp");
        List<Span> moved = new ArrayList<>();
        long length;
        try {
            try (FileChannel copy = FileChannel.open(
                    draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
                length = write(copy, 0, heading());
                for (Span span : latest) {
                    moved.add(new Span(length, span.length()));
                    length = write(copy, length, bytes(span));
                }
                copy.force(false);
            }
            // Windows does not replace a file that is open.
            channel.close();
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        channel = lock(file);
        latest.clear();
        latest.addAll(moved);
        end = length;
    }

    private byte[] heading() {
        return (MAGIC + FORMAT + " " + work + "\n").getBytes(StandardCharsets.US_ASCII);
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
