package io.dungeonsim.app.soak;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.learning.BotFile;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.testing.Mutations;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;

/** Reads damaged copies of the shipped bots, and plays those that load. An input has a character for each byte. */
final class BotFileTarget implements Target {
    private static final List<Integer> ODD_INTS = List.of(0, 1, -1, 3, 64, 1024, 65_536, Integer.MAX_VALUE);
    private static final List<Float> ODD_FLOATS = List.of(
            1f, -0f, Float.MIN_VALUE, Float.MAX_VALUE, Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY);
    private static final int MOVES = 3;

    private final Catalog catalog;
    private final Map<String, Game<?, ?, ?>> games = new HashMap<>();

    BotFileTarget(Catalog catalog) {
        this.catalog = catalog;
    }

    @Override
    public String input(long seed) {
        Rng random = new Rng(seed);
        ByteBuffer file = ByteBuffer.wrap(
                BotFile.playedBy(catalog.standard(type(seed))).orElseThrow().toBytes());
        int gameAt = "dungeonsim-bot 1\n".length();
        int rulesAt = gameAt + 2 * Integer.BYTES + file.getInt(gameAt);
        int designAt = rulesAt + Integer.BYTES + file.getInt(rulesAt);
        int networkAt = designAt + Integer.BYTES + file.getInt(designAt) + Long.BYTES + 1;
        int firstRowAt = networkAt + 3 * Integer.BYTES + 1;
        // Most of a file is weights, which may have any value, so most damage goes elsewhere.
        int at = switch (random.below(4)) {
            case 0 -> random.below(rulesAt + Integer.BYTES);
            case 1 -> designAt + random.below(firstRowAt - designAt);
            case 2 -> firstRowAt + Float.BYTES * random.below(3);
            default -> random.below(file.capacity() - Integer.BYTES);
        };
        byte[] bytes = switch (random.below(6)) {
            case 0 -> file.put(at, (byte) random.below(256)).array();
            case 1 -> file.putInt(at, random.pick(ODD_INTS)).array();
            case 2, 3 -> file.putFloat(at, random.pick(ODD_FLOATS)).array();
            case 4 -> Arrays.copyOf(file.array(), random.below(2) == 0 ? at : file.capacity() + at);
            default -> withDamagedText(file, random.pick(List.of(gameAt, rulesAt, rulesAt, designAt)), seed);
        };
        return new String(bytes, ISO_8859_1);
    }

    @Override
    public void run(String input, long seed, Counts counts) {
        byte[] bytes = input.getBytes(ISO_8859_1);
        // With a wrong checksum, nothing after it would be read.
        if (bytes.length >= Integer.BYTES) {
            CRC32 crc = new CRC32();
            crc.update(bytes, 0, bytes.length - Integer.BYTES);
            ByteBuffer.wrap(bytes).putInt(bytes.length - Integer.BYTES, (int) crc.getValue());
        }
        BotFile file = BotFile.read(new ByteArrayInputStream(bytes), "my.bot");
        GameType<?, ?, ?> type = type(seed);
        file.rules(type);
        play(
                file,
                games.computeIfAbsent(
                        type.id(), id -> type.compile(type.schema().defaults())),
                seed);
    }

    private GameType<?, ?, ?> type(long seed) {
        return catalog.game(Targets.GAMES.get(Math.floorMod(seed, Targets.GAMES.size())));
    }

    private static byte[] withDamagedText(ByteBuffer file, int at, long seed) {
        int start = at + Integer.BYTES;
        int end = start + file.getInt(at);
        String text = new String(file.array(), start, end - start, ISO_8859_1);
        byte[] damaged = new Mutations(seed).inText(text, text).getBytes(ISO_8859_1);
        return ByteBuffer.allocate(file.capacity() - text.length() + damaged.length)
                .put(file.array(), 0, at)
                .putInt(damaged.length)
                .put(damaged)
                .put(file.array(), end, file.capacity() - end)
                .array();
    }

    private static <M, V> void play(BotFile file, Game<M, V, ?> game, long seed) {
        try (Bot<M, V> bot = file.strategy(game.type(), "my.bot").newBot(game)) {
            Match<M, V, ?> match = game.start(seed);
            while (!match.isOver() && match.decisions() < MOVES) {
                match.play(bot.choose(match));
            }
        }
    }
}
