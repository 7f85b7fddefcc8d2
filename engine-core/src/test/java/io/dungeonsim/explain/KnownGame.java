package io.dungeonsim.explain;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.RuleType;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.IndexStrategy;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;
import java.util.function.Consumer;

/**
 * Games whose truth is known. Each has a number of steps, and the moves "good" and "bad" are legal at each unless it is
 * forced. The strategy "greedy" always plays "good".
 */
enum KnownGame implements GameType<String, KnownGame.View, String> {
    /** Each of 11 steps tosses a coin, whatever is played. Six heads win. */
    LUCK(11),
    /** There is no chance. Each "bad" move of the 4 loses at once. */
    SKILL(4),
    /** "bad" loses on tails. Every second step is forced, and the last of the 6 loses on tails whatever is played. */
    DOMINANT(6),
    /** After the first step, "good" goes nowhere and "bad" goes on. */
    SHUTTLE(3),
    /** The one step throws on tails. */
    BROKEN(1);

    private static final RuleSchema SCHEMA = RuleSchema.builder(
                    new RuleGroup().key("unused", RuleType.integer(0, 1), 0, "changes nothing"))
            .build();

    private final int steps;

    record View(int step, int heads, boolean dead) {}

    KnownGame(int steps) {
        this.steps = steps;
    }

    Game<String, View, String> game() {
        return compile(SCHEMA.defaults().with("limits.decisions", "100"));
    }

    StrategySpec<String, View> strategy(String name) {
        return Strategies.of(this).parse(name);
    }

    Match<String, View, String> after(long seed, String... moves) {
        Match<String, View, String> match = game().start(seed);
        List.of(moves).forEach(match::play);
        return match;
    }

    @Override
    public String id() {
        return "known";
    }

    @Override
    public String description() {
        return "A game whose truth is known.";
    }

    @Override
    public RuleSchema schema() {
        return SCHEMA;
    }

    @Override
    public Game<String, View, String> compile(Rules rules) {
        return Game.of(this, rules, List.of(new Metric("heads", "heads tossed")), Position::new);
    }

    @Override
    public List<StrategyType<String, View>> strategies() {
        IndexStrategy<String, View> first = (decision, random) -> 0;
        return List.of(StrategyType.<String, View>builder("greedy", (game, spec) -> first)
                .build());
    }

    private final class Position implements State<String, View, String> {
        private View now = new View(0, 0, false);
        private long key;

        @Override
        public void reset(long seed, Consumer<? super String> events) {
            now = new View(0, 0, false);
            resample(seed);
        }

        @Override
        public void legalMoves(MoveList moves) {
            moves.add(0);
            moves.addIf(KnownGame.this != DOMINANT || now.step % 2 == 0, 1);
        }

        @Override
        public void apply(int move, Consumer<? super String> events) {
            int heads = Chance.below(key, now.step, 2);
            int next = now.step + 1;
            now = switch (KnownGame.this) {
                case LUCK -> new View(next, now.heads + heads, next == steps && now.heads + heads < 6);
                case SKILL -> new View(next, 0, move == 1);
                case DOMINANT -> new View(next, 0, (move == 1 || next == steps) && heads == 0);
                case SHUTTLE -> new View(now.step > 0 && move == 0 ? now.step : next, 0, false);
                case BROKEN -> new View(next / heads, 0, false);
            };
        }

        @Override
        public boolean isOver() {
            return now.dead || now.step == steps;
        }

        @Override
        public boolean isWon() {
            return !now.dead && now.step == steps;
        }

        @Override
        public String cause() {
            return "dead";
        }

        @Override
        public void metrics(int[] values) {
            values[0] = now.heads;
        }

        @Override
        public double progress() {
            return (double) now.step / steps;
        }

        @Override
        public void copyFrom(State<String, View, String> other) {
            now = ((Position) other).now;
            key = ((Position) other).key;
        }

        @Override
        public void resample(long seed) {
            key = Chance.key(seed, 1);
        }

        @Override
        public View view() {
            return now;
        }

        @Override
        public String move(int code) {
            return code == 0 ? "good" : "bad";
        }

        @Override
        public void checksum(Checksum sum) {
            sum.add(now.step).add(now.heads).add(now.dead);
        }
    }
}
