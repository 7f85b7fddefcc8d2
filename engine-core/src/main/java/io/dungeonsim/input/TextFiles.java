package io.dungeonsim.input;

import io.dungeonsim.internal.Backports;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Reads users' text files, and writes text files whole or not at all through {@link OutputFile}. */
public final class TextFiles {
    private static final int MEBIBYTE = 1 << 20;
    private static final int USUAL_MEBIBYTES = 8;

    private TextFiles() {}

    /** Text that is produced piece by piece. */
    @FunctionalInterface
    public interface TextSource {
        /** Writes the text, and leaves the writer open. */
        void writeTo(Writer out) throws IOException;
    }

    /**
     * Reads a file of up to 8 MiB in UTF-8, UTF-16 or Windows-1252, with any line ends, as text with {@code \n}.
     *
     * @throws BadInputException if it is missing, unreadable, too large or not text
     */
    public static String read(Path file) {
        return read(file, USUAL_MEBIBYTES);
    }

    /**
     * Reads a file as {@link #read(Path)} does, up to another size, which must be under 2,048 MiB.
     *
     * @throws BadInputException if it is missing, unreadable, too large or not text
     */
    public static String read(Path file, int mostMebibytes) {
        int largest = mostMebibytes * MEBIBYTE;
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = Backports.readNBytes(in, largest + 1);
        } catch (IOException problem) {
            throw new BadInputException("cannot read " + file + ": " + reason(problem), problem);
        }
        if (bytes.length > largest) {
            throw new BadInputException(file + ": the file is over the limit of " + mostMebibytes + " MiB");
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
            // Opening a pipe would wait for its reader, and closing it would end what the reader gets.
            if (OutputTarget.of(file).replaceable()) {
                OutputFile.open(file).close();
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
        stream(file, out -> out.write(text));
    }

    /**
     * Writes text of any length as UTF-8, without holding it in memory. If the source throws, the file is not changed.
     *
     * @throws BadInputException if it cannot be written
     */
    public static void stream(Path file, TextSource source) {
        try (OutputFile output = OutputFile.open(file)) {
            Writer writer = new BufferedWriter(new OutputStreamWriter(output, StandardCharsets.UTF_8));
            source.writeTo(writer);
            writer.flush();
            output.publish();
        } catch (IOException problem) {
            throw unwritable(file, problem);
        } catch (UncheckedIOException problem) {
            throw unwritable(file, Objects.requireNonNull(problem.getCause()));
        }
    }

    /** Returns the error for a file that could not be written, in plain words. */
    public static BadInputException unwritable(Path file, IOException problem) {
        String reason = problem instanceof NoSuchFileException ? "its folder does not exist" : reason(problem);
        return new BadInputException("cannot write " + file + ": " + reason, problem);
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
