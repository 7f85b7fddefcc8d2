package io.dungeonsim.benchmarks.training;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.DungeonCardsRules;
import io.dungeonsim.dungeoncards.internal.strategy.FloorProfile;
import io.dungeonsim.input.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Learns the weights of the Dungeon Cards expert by self-play. It is seeded and runs on one thread, so it writes the
 * same bytes every time. Arguments: the file to write, and optionally a number of episodes.
 */
public final class TrainDungeonCards {
    private static final long SEED = 1;
    private static final int EPISODES = 5_000_000;
    private static final int VARIANTS = 1500;
    private static final int REPORTS = 10;
    private static final int DEEPEST_START = 10;
    private static final float FIRST_RATE = 0.04f;
    private static final float LAST_RATE = 0.0005f;

    private TrainDungeonCards() {}

    public static void main(String[] args) throws IOException {
        if (args.length < 1 || args.length > 2 || (args.length == 2 && !args[1].matches("[1-9][0-9]{0,8}"))) {
            System.err.println("usage: TrainDungeonCards FILE [EPISODES]");
            System.exit(2);
        }
        Path file = Path.of(args[0]);
        TextFiles.checkWritable(file);
        Files.write(file, train(args.length == 2 ? Integer.parseInt(args[1]) : EPISODES, VARIANTS));
    }

    static byte[] train(int episodes, int variantCount) {
        Rng random = new Rng(SEED);
        DungeonCardsLearner learner = new DungeonCardsLearner(random);
        DungeonCardsLearner.Variant standard = learner.variant(DungeonCardsRules.defaults());
        List<DungeonCardsLearner.Variant> variants = Stream.generate(new DungeonCardsVariants(random)::next)
                .limit(variantCount)
                .map(learner::variant)
                .toList();
        int played = 0;
        int won = 0;
        for (int episode = 1; episode <= episodes; episode++) {
            float rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (episodes - episode) / episodes;
            DungeonCardsLearner.Variant variant = random.below(10) < 3 ? standard : random.pick(variants);
            // Most episodes are whole games. The others teach the floors past the usual goal.
            boolean whole = random.below(10) < 6;
            int first = whole ? 1 : 1 + random.below(DEEPEST_START);
            int floors = whole ? FloorProfile.HORIZON : 1 + random.below(FloorProfile.HORIZON);
            boolean reached = learner.episode(variant, first, first + floors, rate);
            if (whole && variant.equals(standard)) {
                played++;
                won += reached ? 1 : 0;
            }
            if (episode % Math.max(1, episodes / REPORTS) == 0 && played > 0) {
                System.err.printf(
                        Locale.ROOT, "%,d episodes: won %.1f%% of default games%n", episode, 100.0 * won / played);
                played = 0;
                won = 0;
            }
        }
        return learner.network().toBytes();
    }
}
