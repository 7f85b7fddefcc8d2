package io.dungeonsim.input;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A buffered stream that writes a file whole or not at all. Bytes go to a draft in the file's folder. {@link #publish}
 * puts the draft in the file's place, and closing the stream before that drops the draft. It is not thread-safe.
 *
 * <p>A file that is replaced keeps its permissions, and its owner and group where the system allows. A symbolic link is
 * followed and kept. Other hard links keep the old contents. A read-only file is refused.
 *
 * <p>Pipes, devices, open descriptors and the process's own standard output and error are never replaced or truncated.
 * Bytes are added to them as they come, so they cannot be taken back. {@link System#out} and {@link System#err} are
 * flushed before each write to a standard stream, which keeps the output in order.
 */
public final class OutputFile extends OutputStream {
    private static final int BUFFER = 1 << 16;

    private final Path target;
    private final @Nullable Path draft;
    private final OutputStream sink;
    private final OutputStream buffer;

    private OutputFile(Path target, @Nullable Path draft, OutputStream sink) {
        this.target = target;
        this.draft = draft;
        this.sink = sink;
        buffer = new BufferedOutputStream(sink, BUFFER);
    }

    /** Starts to write a file. {@link TextFiles#unwritable} puts this class's exceptions in plain words. */
    public static OutputFile open(Path file) throws IOException {
        OutputTarget target = OutputTarget.of(file);
        FileDescriptor standard = target.standardStream();
        if (standard != null) {
            return new OutputFile(target.path(), null, new StandardStream(standard));
        }
        if (!target.replaceable()) {
            return new OutputFile(target.path(), null, Files.newOutputStream(target.path(), StandardOpenOption.APPEND));
        }
        Path draft = createDraft(target.path());
        try {
            return new OutputFile(target.path(), draft, Files.newOutputStream(draft));
        } catch (IOException problem) {
            Files.deleteIfExists(draft);
            throw problem;
        }
    }

    /** Returns whether a name leads to a pipe, a device, an open descriptor, or standard output or error. */
    public static boolean isStream(Path file) {
        try {
            return !OutputTarget.of(file).replaceable();
        } catch (IOException unwritable) {
            return false;
        }
    }

    /** Returns where a file would be written: its absolute name with {@code ..} and links, even dangling, resolved. */
    public static Path destination(Path file) {
        try {
            return OutputTarget.resolve(file);
        } catch (IOException unreachable) {
            return file.toAbsolutePath();
        }
    }

    @Override
    public void write(int value) throws IOException {
        buffer.write(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        buffer.write(bytes, offset, length);
    }

    @Override
    public void flush() throws IOException {
        buffer.flush();
    }

    /** Ends the writing, and puts everything that was written in place. Flush any writer around this stream first. */
    public void publish() throws IOException {
        buffer.flush();
        sink.close();
        if (draft != null) {
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                channel.force(false);
            }
            if (hasPermissions(target)) {
                copyAccess(target, draft);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** Drops whatever has not been published. */
    @Override
    public void close() throws IOException {
        try {
            sink.close();
        } finally {
            if (draft != null) {
                Files.deleteIfExists(draft);
            }
        }
    }

    // The draft of an existing file is private, since the file may be. That of a new file has the usual permissions.
    private static Path createDraft(Path target) throws IOException {
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path draft = target.resolveSibling(".dungeonsim-" + unique + ".tmp");
        return hasPermissions(target)
                ? Files.createFile(
                        draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
                : Files.createFile(draft);
    }

    private static boolean hasPermissions(Path file) {
        return Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null;
    }

    private static void copyAccess(Path from, Path to) throws IOException {
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        Set<PosixFilePermission> permissions = new HashSet<>(old.permissions());
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (IOException notAllowed) {
            if (!view.readAttributes().group().equals(old.group())) {
                // These were granted to another group than the draft's.
                permissions.removeAll(PosixFilePermissions.fromString("---rwx---"));
            }
        }
        // Some file systems give every file one mode, and refuse to set it.
        if (!view.readAttributes().permissions().equals(permissions)) {
            view.setPermissions(permissions);
        }
    }

    /** Writes through the process's own descriptor, which shares its position with other output, and leaves it open. */
    private static final class StandardStream extends OutputStream {
        private final FileOutputStream out;

        StandardStream(FileDescriptor descriptor) {
            out = new FileOutputStream(descriptor);
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            System.out.flush();
            System.err.flush();
            out.write(bytes, offset, length);
        }
    }
}
