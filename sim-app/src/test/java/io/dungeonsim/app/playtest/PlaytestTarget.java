package io.dungeonsim.app.playtest;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.play.PlaytestFile;
import io.dungeonsim.app.soak.Counts;
import io.dungeonsim.app.soak.Playing;
import io.dungeonsim.app.soak.Target;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.testing.Mutations;
import java.util.List;

/** Reads a damaged playtest file, and plays its games again. A file counts as refused if any damage is reported. */
public final class PlaytestTarget implements Target {
    private static final List<String> SHORT_REPLAYS = """
            {"format": 1, "game": "scoundrel", "rules": {"room": {"size": 5}}, "seed": "1", "moves": ["flee"]}
            {"format": 1, "game": "dungeoncards", "rules": {"player.hp": 30}, "seed": "2", "moves": "up;down"}
            {"format": 2, "game": "scoundrel", "seed": "1", "moves": ["flee"], "redraws": [{"after": 0, "seat": 0, "seed": "5"}]}
            """.lines().toList();

    // Its rules take far longer to compile, so it is seldom used.
    private static final String ASHARDALON = """
            {"format": 1, "game": "ashardalon", "seed": "8", "moves": ["square 2,0", "square 3,0", "end"]}""";

    private final Catalog catalog;
    private final List<String> saves;

    public PlaytestTarget(Catalog catalog) {
        this.catalog = catalog;
        saves = List.of(save(catalog.game("scoundrel")), save(catalog.game("dungeoncards")));
    }

    private static String save(GameType<?, ?, ?> type) {
        return Playing.asHost(type.compile(type.schema().defaults()), 1, 5).save();
    }

    @Override
    public String input(long seed) {
        Rng random = new Rng(seed);
        String file = """
                {"format": 1, "kind": "playtest", "games": [
                {"undos": 0, "hints": 0, "replay": %s},
                {"undos": 1, "hints": 2, "seats": [0], "replay": %s}
                ]}
                """.formatted(
                        random.pick(random.below(2) == 0 ? saves : SHORT_REPLAYS),
                        random.below(20) == 0 ? ASHARDALON : random.pick(SHORT_REPLAYS));
        return new Mutations(seed).inText(file, file);
    }

    @Override
    public void run(String input, long seed, Counts counts) {
        GameCollection collection = new GameCollection(catalog, 0);
        PlaytestFile.parse(input, "sent.json", collection);
        collection.ruleSets();
        collection.damage().forEach(Target::requireClear);
        if (!collection.damage().isEmpty()) {
            throw new BadInputException(collection.damage().get(0));
        }
    }
}
