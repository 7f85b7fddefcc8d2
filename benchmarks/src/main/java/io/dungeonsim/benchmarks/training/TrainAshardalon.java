package io.dungeonsim.benchmarks.training;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.internal.AshardalonGame;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.bots.Instinct;
import io.dungeonsim.ashardalon.internal.bots.Intent;
import io.dungeonsim.ashardalon.internal.bots.Options;
import io.dungeonsim.ashardalon.internal.bots.Survey;
import io.dungeonsim.ashardalon.internal.bots.Weights;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;
import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Learns the weights of Ashardalon's expert from self-play. The same arguments give the same bytes on any machine. */
public final class TrainAshardalon {
    private static final long GAMES = 70_000;
    private static final int VARIANTS = 150;
    private static final int REPORTS = 10;
    private static final int GAMES_A_STEP = 10;
    private static final float FIRST_RATE = 0.003f;
    private static final int MOST_DECISIONS = 1500;
    private static final int MOST_SURGES = 8;

    private final Rng random;
    private final AshardalonLearner learner;
    private final Venue official;
    private final List<Venue> variants = new ArrayList<>();
    private final Intent intent = new Intent();

    /** One set of rules, and what has been learnt about how hard it is. */
    private static final class Venue {
        final AshardalonState state;
        final Instinct instinct;
        final AshardalonLearner.Difficulty difficulty = new AshardalonLearner.Difficulty();

        /** The surges that keep its games in doubt, since a foregone game teaches nothing. */
        float surges = 3;

        long games;
        long wins;

        Venue(AshardalonRules rules, Weights weights) {
            AshardalonGame game = (AshardalonGame) Ashardalon.game(rules);
            state = game.newState();
            instinct = new Instinct(new Survey(game.box()), weights);
        }
    }

    TrainAshardalon(long seed, int variantCount) {
        random = new Rng(Chance.key(seed, Chance.stream("training")));
        learner = new AshardalonLearner(random);
        official = new Venue(AshardalonRules.official(), learner.weights());
        AshardalonVariants rules = new AshardalonVariants(random);
        for (int i = 0; i < variantCount; i++) {
            variants.add(new Venue(rules.next(), learner.weights()));
        }
    }

    /** Takes the file to write, then optionally the number of games and the seed. */
    public static void main(String[] args) throws IOException {
        if (args.length < 1 || args.length > 3) {
            System.err.println("usage: TrainAshardalon FILE [GAMES [SEED]]");
            System.exit(2);
        }
        long games = args.length > 1 ? Numbers.whole(args[1], REPORTS, Integer.MAX_VALUE) : GAMES;
        long seed = args.length > 2 ? Numbers.whole(args[2], Long.MIN_VALUE, Long.MAX_VALUE) : 1;
        Path file = Path.of(args[0]);
        TextFiles.checkWritable(file);
        Files.write(file, new TrainAshardalon(seed, VARIANTS).train(games).toBytes());
    }

    Weights train(long games) {
        for (long game = 1; game <= games; game++) {
            float left = 1 - (game - 1) / (float) games;
            play(random.below(4) == 0 ? official : random.pick(variants), left);
            if (game % GAMES_A_STEP == 0) {
                learner.step(FIRST_RATE * left);
            }
            if (game % (games / REPORTS) == 0) {
                System.err.printf(
                        Locale.ROOT,
                        "%,d games: official %.1f%%, variants %.1f%%%n",
                        game,
                        takeWinRate(List.of(official)),
                        takeWinRate(variants));
            }
        }
        return learner.weights();
    }

    // Seeds are 64 random bits, so the small seeds that people run are not among them.
    private void play(Venue venue, float left) {
        venue.state.reset(random.nextLong(), null);
        Table table = venue.state.table();
        boolean balanced = random.below(4) > 0;
        if (balanced) {
            table.party.surges = (int) (venue.surges + random.nextDouble());
        }
        intent.forget();
        for (int i = 0; i < MOST_DECISIONS && !table.isOver(); i++) {
            int planned = intent.takeSquare(table);
            if (planned != Code.NONE) {
                table.answer(planned);
            } else {
                Options options = venue.instinct.weigh(table, intent);
                int option =
                        options.size() == 1 ? 0 : learner.choose(venue.instinct, options, table.counted(Tally.TURNS));
                table.answer(intent.adopt(options, option));
            }
        }
        learner.learn(Instinct.reward(table), venue.difficulty, left);
        boolean won = venue.state.isWon();
        if (balanced) {
            venue.surges = Math.max(0, Math.min(MOST_SURGES, venue.surges + (won ? -0.2f : 0.2f)));
        } else {
            venue.games++;
            venue.wins += won ? 1 : 0;
        }
    }

    private static double takeWinRate(List<Venue> venues) {
        long games = 0;
        long wins = 0;
        for (Venue venue : venues) {
            games += venue.games;
            wins += venue.wins;
            venue.games = 0;
            venue.wins = 0;
        }
        return 100.0 * wins / Math.max(1, games);
    }
}
