package io.dungeonsim.statistics.internal;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import io.dungeonsim.input.BadInputException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/** Encodes binary data, such as a tally, as one line: its kind, a version, the data in Base64, and a CRC. */
public final class LineCodec {
    private static final int VERSION = 1;

    private LineCodec() {}

    public static String encode(String kind, Consumer<ByteArrayDataOutput> writer) {
        ByteArrayDataOutput out = ByteStreams.newDataOutput();
        writer.accept(out);
        byte[] data = out.toByteArray();
        return kind + ":" + VERSION + ":" + Base64.getEncoder().encodeToString(data) + ":" + crc(data);
    }

    public static <T> T decode(String kind, String text, Function<ByteArrayDataInput, T> reader) {
        String[] fields = text.strip().split(":", -1);
        if (fields.length != 4 || !fields[0].equals(kind)) {
            throw damaged(kind);
        }
        if (!fields[1].equals(Integer.toString(VERSION))) {
            throw new BadInputException("the " + kind + " was written by another release");
        }
        byte[] data;
        try {
            data = Base64.getDecoder().decode(fields[2]);
        } catch (IllegalArgumentException notBase64) {
            throw damaged(kind);
        }
        if (!fields[3].equals(crc(data))) {
            throw damaged(kind);
        }
        return reader.apply(ByteStreams.newDataInput(data));
    }

    // Unlike writeUTF, this has no limit on length.
    public static void writeText(ByteArrayDataOutput out, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    public static String readText(ByteArrayDataInput in) {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    public static <T> void writeList(ByteArrayDataOutput out, List<T> items, Consumer<T> writer) {
        out.writeInt(items.size());
        items.forEach(writer);
    }

    public static <T> List<T> readList(ByteArrayDataInput in, Function<ByteArrayDataInput, T> reader) {
        return IntStream.range(0, in.readInt()).mapToObj(i -> reader.apply(in)).toList();
    }

    private static BadInputException damaged(String kind) {
        return new BadInputException("the " + kind + " is damaged or cut off");
    }

    private static String crc(byte[] data) {
        CRC32 crc = new CRC32();
        crc.update(data);
        return Long.toHexString(crc.getValue());
    }
}
