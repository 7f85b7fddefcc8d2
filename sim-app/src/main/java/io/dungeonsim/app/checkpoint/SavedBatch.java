package io.dungeonsim.app.checkpoint;

import com.google.common.base.Splitter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * One line of a checkpoint: the tally so far of one of the command's batches.
 *
 * @param batch the batch's place in the command, from 0
 */
record SavedBatch(int batch, String fingerprint, RowLog.Mark rows, String tally) {
    private static final int FIELDS = 6;

    /** Reads a line without its end; empty if it is damaged. */
    static Optional<SavedBatch> parse(String line) {
        List<String> fields = Splitter.on(' ').splitToList(line);
        if (fields.size() != FIELDS || !fields.get(FIELDS - 1).equals(crc(line.substring(0, line.lastIndexOf(' '))))) {
            return Optional.empty();
        }
        try {
            RowLog.Mark rows = new RowLog.Mark(Long.parseLong(fields.get(2)), Long.parseLong(fields.get(3), 16));
            return Optional.of(new SavedBatch(Integer.parseInt(fields.get(0)), fields.get(1), rows, fields.get(4)));
        } catch (NumberFormatException damaged) {
            return Optional.empty();
        }
    }

    byte[] toLine() {
        String fields =
                batch + " " + fingerprint + " " + rows.length() + " " + Long.toHexString(rows.crc()) + " " + tally;
        return (fields + " " + crc(fields) + "\n").getBytes(StandardCharsets.US_ASCII);
    }

    private static String crc(String text) {
        CRC32 crc = new CRC32();
        crc.update(text.getBytes(StandardCharsets.US_ASCII));
        return Long.toHexString(crc.getValue());
    }
}
