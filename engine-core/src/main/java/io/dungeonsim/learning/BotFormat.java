package io.dungeonsim.learning;

import io.dungeonsim.input.BadInputException;
import java.nio.Buffer;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** The bytes of a bot file, as docs/file-formats.md describes them. */
final class BotFormat {
    static final int MOST_BYTES = 32 << 20;
    private static final String MAGIC = "dungeonsim-bot ";
    private static final int VERSION = 1;
    private static final byte NETWORKS = 1;
    private static final int MOST_VERSION_DIGITS = 6;
    private static final long MOST_GAMES = 1L << 53;
    // No sum of such weights can overflow a float.
    private static final float LARGEST_STEP = 1;

    /** All that a file holds. */
    record Contents(String game, int revision, String rules, String design, long games, Model model) {}

    private BotFormat() {}

    static byte[] write(Contents bot) {
        Shape shape = bot.model.value().shape();
        long texts = (long) bot.game.length() + bot.rules.length() + bot.design.length();
        long size = 256 + 3 * texts + shape.rows() * (13 + 2L * shape.units());
        ByteBuffer out = ByteBuffer.allocate((int) size);
        out.put((MAGIC + VERSION + "\n").getBytes(StandardCharsets.UTF_8));
        putText(out, bot.game);
        out.putInt(bot.revision);
        putText(out, bot.rules);
        putText(out, bot.design);
        out.putLong(bot.games).put(NETWORKS);
        putNetwork(out, bot.model.value());
        return finish(out);
    }

    static Contents read(byte[] bytes, String source) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        try {
            readVersion(in, source);
            int end = bytes.length - Integer.BYTES;
            require(in.getInt(end) == crc(bytes, end), "its checksum is wrong");
            String game = text(in);
            int revision = in.getInt();
            String rules = text(in);
            String design = text(in);
            long games = in.getLong();
            require(
                    revision >= 1 && games >= 0 && games <= MOST_GAMES && in.get() == NETWORKS,
                    "a number is out of range");
            Network network = network(in);
            require(in.position() == end, "its length is wrong");
            return new Contents(game, revision, rules, design, games, new Model(network));
        } catch (BufferUnderflowException cut) {
            throw new BadInputException(source + " is damaged: it ends too soon", cut);
        } catch (BadInputException clear) {
            throw clear;
        } catch (IllegalArgumentException wrong) {
            throw new BadInputException(source + " is damaged: " + wrong.getMessage(), wrong);
        }
    }

    /** Replaces the rules in a sound file. The weights keep their bytes, since rounding them again could move them. */
    static byte[] withRules(byte[] bytes, int revision, String rules) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        readVersion(in, "the bot");
        text(in);
        ByteBuffer out = ByteBuffer.allocate(bytes.length + 3 * rules.length());
        out.put(bytes, 0, in.position()).putInt(revision);
        putText(out, rules);
        in.getInt();
        text(in);
        return finish(out.put(bytes, in.position(), in.remaining() - Integer.BYTES));
    }

    private static byte[] finish(ByteBuffer out) {
        int length = out.position();
        byte[] bytes = new byte[length + Integer.BYTES];
        // Android has position(int) only on Buffer.
        ((Buffer) out).position(0);
        out.get(bytes, 0, length);
        ByteBuffer.wrap(bytes).putInt(length, crc(bytes, length));
        return bytes;
    }

    static int crc(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    private static void readVersion(ByteBuffer in, String source) {
        for (int i = 0; i < MAGIC.length(); i++) {
            if (!in.hasRemaining() || in.get() != MAGIC.charAt(i)) {
                throw new BadInputException(source + " is not a bot file; 'dungeonsim train' makes one");
            }
        }
        int version = 0;
        int digits = 0;
        for (byte next = in.get(); next != '\n'; next = in.get()) {
            require(next >= '0' && next <= '9' && ++digits <= MOST_VERSION_DIGITS, "its format is not a number");
            version = 10 * version + next - '0';
        }
        if (version > VERSION) {
            throw new BadInputException(source + " has bot format " + version + ", and this release reads format "
                    + VERSION + "; use a newer release");
        }
        require(version == VERSION, "its format is not a number");
    }

    private static void putText(ByteBuffer out, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.putInt(bytes.length).put(bytes);
    }

    private static String text(ByteBuffer in) {
        int length = in.getInt();
        require(length >= 0 && length <= in.remaining(), "a text is longer than the file");
        byte[] bytes = new byte[length];
        in.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    // An input that training never met is left out, so that its random first weights add no noise.
    private static void putNetwork(ByteBuffer out, Network network) {
        Shape shape = network.shape();
        out.putInt(shape.inputs()).putInt(shape.units()).putInt(shape.outputs());
        for (int row = 0; row < shape.rows(); row++) {
            if (row < shape.inputs()) {
                out.put((byte) (network.hasMet(row) ? 1 : 0));
                if (!network.hasMet(row)) {
                    continue;
                }
                out.putFloat(network.lowest[row]).putFloat(network.highest[row]);
            }
            float largest = 0;
            for (float weight : network.rows[row]) {
                largest = Math.max(largest, Math.abs(weight));
            }
            float step = largest / Short.MAX_VALUE;
            if (!(step <= LARGEST_STEP)) {
                throw new IllegalStateException("training has diverged: a weight is " + largest);
            }
            out.putFloat(step);
            for (float weight : network.rows[row]) {
                out.putShort((short) (largest < 1e-20f ? 0 : Math.rint(weight / step)));
            }
        }
    }

    private static Network network(ByteBuffer in) {
        Shape shape = new Shape(in.getInt(), in.getInt(), in.getInt());
        require(shape.inputs() <= in.remaining(), "a network is larger than the file");
        Network network = new Network(shape);
        for (int row = 0; row < shape.rows(); row++) {
            if (row < shape.inputs()) {
                if (in.get() == 0) {
                    continue;
                }
                network.lowest[row] = in.getFloat();
                network.highest[row] = in.getFloat();
                require(network.lowest[row] <= 0 && network.highest[row] >= 0, "an input's range is wrong");
            }
            float step = in.getFloat();
            require(step >= 0 && step <= LARGEST_STEP, "a weight is out of range");
            for (int unit = 0; unit < shape.units(); unit++) {
                network.rows[row][unit] = in.getShort() * step;
            }
        }
        return network;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
