package io.dungeonsim.benchmarks.training;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.internal.Rulebook;
import io.dungeonsim.scoundrel.internal.ScoundrelState;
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
    private final Table official;
    private final Table defaults;
    private final List<Table> variants = new ArrayList<>();
    private final MoveList moves = new MoveList();

    private static final class Table {
        final ScoundrelState state;
        final Expert expert;
        long games;
        long wins;

        Table(ScoundrelRules rules, ValueNetwork network) {
            Rulebook rulebook = new Rulebook(rules);
            state = new ScoundrelState(rulebook);
            expert = new Expert(rulebook, network);
        }
    }

    TrainScoundrel(long seed) {
        random = new Rng(Chance.key(seed, Chance.stream("training")));
        learner = new ScoundrelLearner(random);
        official = new Table(ScoundrelRules.official(), learner.network());
        defaults = new Table(ScoundrelRules.defaults(), learner.network());
        ScoundrelVariants rules = new ScoundrelVariants(random);
        for (int i = 0; i < VARIANTS; i++) {
            variants.add(new Table(rules.next(), learner.network()));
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
            Table table = draw < 35 ? official : draw < 58 ? defaults : random.pick(variants);
            // A near miss earns a little, which guides the first games and those under hopeless rules.
            float consolation = 0.02f + 0.3f * Math.max(0, 1 - game / 100_000f);
            learner.learn(play(table, consolation), FIRST_RATE * left * (float) Math.sqrt(left));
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
    private float play(Table table, float consolation) {
        ScoundrelState state = table.state;
        state.reset(random.nextLong(), null);
        table.expert.forget();
        table.games++;
        while (!state.isOver()) {
            moves.clear();
            table.expert.plan(state, moves);
            boolean solvedAsLost = table.expert.wasWeighed() && table.expert.knowsEveryCard(state);
            if (moves.size() == 0 || solvedAsLost) {
                double progress = state.progress();
                return (float) (consolation * progress * progress);
            }
            if (table.expert.wasWeighed()) {
                learner.remember(table.expert.chosenOutlook());
            }
            for (int i = 0; i < moves.size(); i++) {
                state.apply(moves.get(i), null);
            }
        }
        table.wins++;
        return 1;
    }

    private static double takeWinRate(List<Table> tables) {
        long games = 0;
        long wins = 0;
        for (Table table : tables) {
            games += table.games;
            wins += table.wins;
            table.games = 0;
            table.wins = 0;
        }
        return 100.0 * wins / Math.max(1, games);
    }
}
