package io.dungeonsim.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** The one place where users' files are decoded, and where files are written whole or not at all. */
public final class TextFiles {
    private static final int MEBIBYTE = 1 << 20;
    private static final int LARGEST_FILE = 8 * MEBIBYTE;

    private TextFiles() {}

    /**
     * Reads a file of up to 8 MiB in UTF-8, UTF-16 or Windows-1252, with any line ends, as text with {@code \n}.
     *
     * @throws BadInputException if it is missing, unreadable, too large or not text
     */
    public static String read(Path file) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(LARGEST_FILE + 1);
        } catch (IOException problem) {
            throw new BadInputException("cannot read " + file + ": " + reason(problem), problem);
        }
        if (bytes.length > LARGEST_FILE) {
            throw new BadInputException(file + ": the file is over the limit of " + LARGEST_FILE / MEBIBYTE + " MiB");
        }
        String text = decode(bytes, file);
        if (text.indexOf('\0') >= 0) {
            throw new BadInputException(file + ": this is not a text file in UTF-8, UTF-16 or Windows-1252");
        }
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /**
     * Checks that {@link #write} could write a file, without touching it. Call this before long work.
     *
     * @throws BadInputException if it could not
     */
    public static void checkWritable(Path file) {
        try {
            if (!isStream(file)) {
                Files.delete(createDraft(target(file)));
            }
        } catch (IOException problem) {
            throw unwritable(file, problem);
        }
    }

    /**
     * Writes text as UTF-8. The file keeps its old contents unless all of the new ones reach the disk.
     *
     * @throws BadInputException if it cannot be written
     */
    public static void write(Path file, String text) {
        try {
            if (isStream(file)) {
                Files.writeString(file, text);
                return;
            }
            Path target = target(file);
            Path draft = createDraft(target);
            try {
                try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    ByteBuffer bytes = StandardCharsets.UTF_8.encode(text);
                    while (bytes.hasRemaining()) {
                        channel.write(bytes);
                    }
                    channel.force(false);
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException problem) {
            throw unwritable(file, problem);
        }
    }

    /** Returns the error for a file that could not be written, in plain words. */
    public static BadInputException unwritable(Path file, IOException problem) {
        String reason = problem instanceof NoSuchFileException ? "its folder does not exist" : reason(problem);
        return new BadInputException("cannot write " + file + ": " + reason, problem);
    }

    // A pipe or a device, such as /dev/stdout, must be written to and not replaced.
    private static boolean isStream(Path file) {
        return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
    }

    private static Path target(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder");
        }
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        return Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    }

    // Files.createTempFile would leave the finished file readable by its owner alone.
    private static Path createDraft(Path target) throws IOException {
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        return Files.createFile(target.resolveSibling(".dungeonsim-" + unique + ".tmp"));
    }

    private static String reason(IOException problem) {
        if (problem instanceof NoSuchFileException) {
            return "no such file";
        }
        if (problem instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = problem instanceof FileSystemException named ? named.getReason() : problem.getMessage();
        return Objects.requireNonNullElse(reason, "the system refused");
    }

    private static String decode(byte[] bytes, Path file) {
        Charset charset = StandardCharsets.UTF_8;
        if (bytes.length >= 2) {
            // Without a byte-order mark, UTF-16 shows as a zero beside the first character.
            if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
                charset = StandardCharsets.UTF_16LE;
            } else if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF) || (bytes[0] == 0 && bytes[1] != 0)) {
                charset = StandardCharsets.UTF_16BE;
            }
        }
        try {
            return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException problem) {
            if (!charset.equals(StandardCharsets.UTF_8)) {
                throw new BadInputException(file + ": the file starts as UTF-16 but is cut off or damaged", problem);
            }
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
