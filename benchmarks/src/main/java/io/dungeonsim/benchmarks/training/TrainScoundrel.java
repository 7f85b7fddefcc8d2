package io.dungeonsim.benchmarks.training;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;
import io.dungeonsim.scoundrel.internal.strategy.Expert;
import io.dungeonsim.scoundrel.internal.strategy.ValueNetwork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Learns the weights of Scoundrel's expert from self-play. The same arguments give the same bytes on any machine. */
public final class TrainScoundrel {
    private static final long GAMES = 7_000_000;
    private static final int VARIANTS = 1500;
    private static final int REPORTS = 10;
    private static final float FIRST_RATE = 0.02f;

    private final Rng random;
    private final ScoundrelLearner learner;
    private final Variant official;
    private final Variant defaults;
    private final List<Variant> variants = new ArrayList<>();
    private final MoveList moves = new MoveList();

    private static final class Variant {
        final ScoundrelState state;
        final Expert expert;
        long games;
        long wins;

        Variant(ScoundrelRules rules, ValueNetwork network) {
            CompiledRules compiledRules = new CompiledRules(rules);
            state = new ScoundrelState(compiledRules);
            expert = new Expert(compiledRules, network);
        }
    }

    TrainScoundrel(long seed) {
        random = new Rng(Chance.key(seed, Chance.stream("training")));
        learner = new ScoundrelLearner(random);
        official = new Variant(ScoundrelRules.official(), learner.network());
        defaults = new Variant(ScoundrelRules.defaults(), learner.network());
        ScoundrelVariants rules = new ScoundrelVariants(random);
        for (int i = 0; i < VARIANTS; i++) {
            variants.add(new Variant(rules.next(), learner.network()));
        }
    }

    /** Takes the file to write, then optionally the number of games and the seed. */
    public static void main(String[] args) throws IOException {
        if (args.length < 1 || args.length > 3) {
            System.err.println("usage: TrainScoundrel FILE [GAMES [SEED]]");
            System.exit(2);
        }
        long games = args.length > 1 ? Numbers.whole(args[1], REPORTS, Integer.MAX_VALUE) : GAMES;
        long seed = args.length > 2 ? Numbers.whole(args[2], Long.MIN_VALUE, Long.MAX_VALUE) : 1;
        Path file = Path.of(args[0]);
        TextFiles.checkWritable(file);
        Files.write(file, new TrainScoundrel(seed).train(games).toBytes());
    }

    ValueNetwork train(long games) {
        for (long game = 1; game <= games; game++) {
            float left = 1 - (game - 1) / (float) games;
            int draw = random.below(100);
            Variant variant = draw < 35 ? official : draw < 58 ? defaults : random.pick(variants);
            // A near miss earns a little, which guides the first games and those under hopeless rules.
            float lossReward = 0.02f + 0.3f * Math.max(0, 1 - game / 100_000f);
            learner.learn(play(variant, lossReward), FIRST_RATE * left * (float) Math.sqrt(left));
            if (game % (games / REPORTS) == 0) {
                System.err.printf(
                        Locale.ROOT,
                        "%,d games: official %.1f%%, defaults %.1f%%, variants %.1f%%%n",
                        game,
                        takeWinRate(List.of(official)),
                        takeWinRate(List.of(defaults)),
                        takeWinRate(variants));
            }
        }
        return learner.network();
    }

    // Seeds are 64 random bits, so the small seeds that people run are not among them.
    private float play(Variant variant, float lossReward) {
        ScoundrelState state = variant.state;
        state.reset(random.nextLong(), null);
        variant.expert.forget();
        variant.games++;
        while (!state.isOver()) {
            moves.clear();
            variant.expert.plan(state, moves);
            boolean solvedAsLost = variant.expert.usedNetwork() && variant.expert.knowsEveryCard(state);
            if (moves.size() == 0 || solvedAsLost) {
                double progress = state.progress();
                return (float) (lossReward * progress * progress);
            }
            if (variant.expert.usedNetwork()) {
                learner.remember(variant.expert.chosenPosition());
            }
            for (int i = 0; i < moves.size(); i++) {
                state.apply(moves.get(i), null);
            }
        }
        variant.wins++;
        return 1;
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
