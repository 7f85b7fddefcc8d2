package io.dungeonsim.benchmarks.training;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.internal.AshardalonGame;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.bots.CandidateGenerator;
import io.dungeonsim.ashardalon.internal.bots.Candidates;
import io.dungeonsim.ashardalon.internal.bots.NetworkEvaluator;
import io.dungeonsim.ashardalon.internal.bots.TurnMemory;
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
    private final Variant official;
    private final List<Variant> variants = new ArrayList<>();
    private final TurnMemory memory = new TurnMemory();

    /** One set of rules, and what has been learnt about how hard it is. */
    private static final class Variant {
        final AshardalonState state;
        final NetworkEvaluator evaluator;
        final AshardalonLearner.Difficulty difficulty = new AshardalonLearner.Difficulty();

        /** The number of surges that keeps about half of its games won. A foregone game teaches nothing. */
        float surges = 3;

        long games;
        long wins;

        Variant(AshardalonRules rules, Weights weights) {
            AshardalonGame game = (AshardalonGame) Ashardalon.game(rules);
            state = game.newState();
            evaluator = new NetworkEvaluator(new CandidateGenerator(game.box()), weights);
        }
    }

    TrainAshardalon(long seed, int variantCount) {
        random = new Rng(Chance.key(seed, Chance.stream("training")));
        learner = new AshardalonLearner(random);
        official = new Variant(AshardalonVariants.OFFICIAL, learner.weights());
        AshardalonVariants rules = new AshardalonVariants(random);
        for (int i = 0; i < variantCount; i++) {
            variants.add(new Variant(rules.next(), learner.weights()));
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
    private void play(Variant variant, float left) {
        variant.state.reset(random.nextLong(), null);
        Table table = variant.state.table();
        boolean balanced = random.below(4) > 0;
        if (balanced) {
            table.party.surges = (int) (variant.surges + random.nextDouble());
        }
        memory.forget();
        for (int i = 0; i < MOST_DECISIONS && !table.isOver(); i++) {
            int planned = memory.takeSquare(table);
            if (planned != Code.NONE) {
                table.answer(planned);
            } else {
                Candidates candidates = variant.evaluator.evaluate(table, memory);
                int candidate = candidates.size() == 1
                        ? 0
                        : learner.choose(variant.evaluator, candidates, table.counted(Tally.TURNS));
                table.answer(memory.adopt(candidates, candidate));
            }
        }
        learner.learn(NetworkEvaluator.reward(table), variant.difficulty, left);
        boolean won = variant.state.isWon();
        if (balanced) {
            variant.surges = Math.max(0, Math.min(MOST_SURGES, variant.surges + (won ? -0.2f : 0.2f)));
        } else {
            variant.games++;
            variant.wins += won ? 1 : 0;
        }
    }

    private static double takeWinRate(List<Variant> group) {
        long games = 0;
        long wins = 0;
        for (Variant variant : group) {
            games += variant.games;
            wins += variant.wins;
            variant.games = 0;
            variant.wins = 0;
        }
        return 100.0 * wins / Math.max(1, games);
    }
}
