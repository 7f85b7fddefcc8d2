package io.dungeonsim.statistics.internal;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/**
 * Run-length encoding of zero bytes, which make up most of a summary's counts. A run becomes a zero and its length.
 * A general compressor costs far more to set up than data this short takes to pack.
 */
public final class ZeroRuns {
    private static final int LONGEST_RUN = 255;

    private ZeroRuns() {}

    public static byte[] pack(byte[] data) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        int next = 0;
        while (next < data.length) {
            int start = next++;
            packed.write(data[start]);
            if (data[start] == 0) {
                while (next < data.length && data[next] == 0 && next - start < LONGEST_RUN) {
                    next++;
                }
                packed.write(next - start);
            }
        }
        return packed.toByteArray();
    }

    public static byte[] unpack(byte[] packed) {
        byte[] data = new byte[packed.length + LONGEST_RUN];
        int length = 0;
        int next = 0;
        while (next < packed.length) {
            if (length + LONGEST_RUN > data.length) {
                data = Arrays.copyOf(data, 2 * data.length);
            }
            data[length] = packed[next++];
            length += data[length] == 0 ? Byte.toUnsignedInt(packed[next++]) : 1;
        }
        return Arrays.copyOf(data, length);
    }
}
