package io.dungeonsim.benchmarks.training;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.DungeonCards;
import io.dungeonsim.dungeoncards.DungeonCardsRules;
import io.dungeonsim.dungeoncards.internal.strategy.FirstWeights;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.learning.BotFile;
import io.dungeonsim.learning.Training;
import io.dungeonsim.learning.TrainingMonitor;
import io.dungeonsim.learning.TrainingResult;
import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.scoundrel.ScoundrelRules;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Trains an expert's shipped weights over a mix of rules. The same arguments give the same bytes. */
public final class TrainExpert {
    private static final int REPORTS = 10;

    private TrainExpert() {}

    /** Takes the game and the file to write, then optionally the effort and the number of threads. */
    public static void main(String[] args) {
        if (args.length < 2 || args.length > 4) {
            System.err.println("usage: TrainExpert GAME FILE [EFFORT [THREADS]]");
            System.exit(2);
        }
        Path file = Path.of(args[1]);
        TextFiles.checkWritable(file);
        int threads = args.length > 3
                ? (int) Numbers.whole(args[3], 1, 1024)
                : Runtime.getRuntime().availableProcessors();
        Training<?, ?> training = recipe(args[0]).threads(threads);
        if (args.length > 2) {
            training = training.effort(Numbers.decimal(args[2]).doubleValue());
        }
        TrainingResult result = training.run(new Reporter());
        if (args[0].equals("ashardalon")) {
            result = ashardalonCampaigns(new AshardalonVariants(new Rng(1)), result.bot())
                    .threads(threads)
                    .run(new Reporter());
        }
        result.bot().write(file);
        if (result.testGames() > 0) {
            System.err.printf(
                    Locale.ROOT,
                    "won %.1f%% of %,d test games%n",
                    100 * result.after().estimate(),
                    result.testGames());
        }
    }

    static Training<?, ?> recipe(String game) {
        Rng random = new Rng(1);
        return switch (game) {
            case "scoundrel" -> scoundrel(new ScoundrelVariants(random));
            case "dungeoncards" -> dungeonCards(new DungeonCardsVariants(random));
            case "ashardalon" -> ashardalon(new AshardalonVariants(random));
            default -> throw new IllegalArgumentException("no expert plays " + game);
        };
    }

    private static Training<?, ?> scoundrel(ScoundrelVariants variants) {
        return mix(Scoundrel.game(ScoundrelRules.defaults()), () -> Scoundrel.game(variants.next()), 1500, 0.75);
    }

    private static Training<?, ?> dungeonCards(DungeonCardsVariants variants) {
        var home = DungeonCards.game(DungeonCardsRules.defaults());
        return mix(home, () -> DungeonCards.game(variants.next()), 1500, 0.5)
                .from(BotFile.ofWeights(home, DungeonCards.type().botDesign(), FirstWeights.GAMES, FirstWeights.rows()))
                .untested()
                .effort(8);
    }

    private static Training<?, ?> ashardalon(AshardalonVariants variants) {
        return Training.of(Ashardalon.game(AshardalonVariants.OFFICIAL))
                .fromScratch()
                .alsoOn(variants.games(), 0.95)
                .untested()
                .effort(8);
    }

    private static Training<?, ?> ashardalonCampaigns(AshardalonVariants variants, BotFile first) {
        return Training.of(Ashardalon.game(AshardalonVariants.OFFICIAL))
                .from(first)
                .alsoOn(variants.campaignGames(), 1)
                .untested();
    }

    private static <M, V> Training<M, V> mix(
            Game<M, V, ?> home, Supplier<Game<M, V, ?>> next, int count, double share) {
        return Training.of(home)
                .fromScratch()
                .alsoOn(Stream.generate(next).limit(count).toList(), share);
    }

    private static final class Reporter implements TrainingMonitor {
        private int reports;

        @Override
        public void progress(double done, long games, double winRate) {
            if (done * REPORTS >= reports + 1) {
                reports = (int) (done * REPORTS);
                System.err.printf(Locale.ROOT, "%,d games: won %.1f%% of the last%n", games, 100 * winRate);
            }
        }
    }
}
