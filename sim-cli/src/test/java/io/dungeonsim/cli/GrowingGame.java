package io.dungeonsim.cli;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Part;
import io.dungeonsim.game.State;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.EarlierRevision;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.RuleType;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.StrategyType;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A test game in two releases: draw cards to reach a goal without passing it by more than 2. The second release has a
 * card of weight 0, a key, a metric, a changed preset, a changed move, and new strategies with fewer default games.
 */
public final class GrowingGame implements GameType<String, Integer, String> {
    /** The release that new instances belong to. */
    static volatile int release = 1;

    private final boolean grown = release > 1;
    private final RuleSchema schema =
            grown ? secondSchema() : firstSchema(keys()).build();

    private static RuleGroup keys() {
        RuleGroup card = new RuleGroup()
                .required("value", RuleType.integer(1, 9), "points")
                .key("weight", RuleType.integer(0, 9), 1, "copies");
        return new RuleGroup()
                .key("goal", RuleType.integer(1, 99), 12, "points")
                .table("cards", card, "the deck");
    }

    private static RuleSchema.Builder firstSchema(RuleGroup keys) {
        return RuleSchema.builder(keys)
                .content(Node.parse("cards: {low: {value: 1}, middle: {value: 4}, high: {value: 7}}", "cards"))
                .preset("long", "a higher goal", "goal=20");
    }

    private static RuleSchema secondSchema() {
        return firstSchema(keys().key("unused", RuleType.flag(), false, "does nothing"))
                .content(Node.parse("cards: {joker: {value: 9, weight: 0}}", "cards"))
                .preset("long", "a higher goal", "goal=30")
                .revision(2)
                .earlier(
                        1,
                        new EarlierRevision()
                                .without("cards.joker")
                                .withPreset("long", "a higher goal", () -> Node.of(Map.of("goal", 20))))
                .build();
    }

    @Override
    public String id() {
        return "growing";
    }

    @Override
    public String description() {
        return "a test game";
    }

    @Override
    public RuleSchema schema() {
        return schema;
    }

    @Override
    public Game<String, Integer, String> compile(Rules rules) {
        return new Compiled(this, rules);
    }

    @Override
    public List<StrategyType<String, Integer>> strategies() {
        return grown
                ? List.of(stopsAt("greedy", 1, 12, 600), stopsAt("greedy", 2, 6, 40), stopsAt("expert", 1, 13, 30))
                : List.of(stopsAt("greedy", 1, 12, 600));
    }

    private static StrategyType<String, Integer> stopsAt(String name, int version, int points, int games) {
        return StrategyType.<String, Integer>builder(
                        name,
                        (game, spec) -> (decision, random) -> decision.moves()
                                .get(decision.view() < points + game.rules().integer("goal") - 12 ? 0 : 1))
                .version(version)
                .defaultGames(games)
                .build();
    }

    private record Compiled(GrowingGame type, Rules rules) implements Game<String, Integer, String> {
        @Override
        public State<String, Integer, String> newState() {
            return new Hand(rules);
        }

        @Override
        public List<Metric> metrics() {
            Metric points = new Metric("points", "points drawn");
            return rules.revision() < 2 ? List.of(points) : List.of(points, new Metric("draws", "cards drawn"));
        }

        @Override
        public String board(Integer view) {
            return view + " points";
        }

        @Override
        public List<Part> parts() {
            return rules.ids("cards").stream()
                    .map(id -> new Part("cards." + id, "card", Map.of("cards." + id + ".weight", "0")))
                    .toList();
        }

        @Override
        public List<String> warnings() {
            return rules.changes().containsKey("unused") ? List.of("unused has no effect") : List.of();
        }
    }

    private static final class Hand implements State<String, Integer, String> {
        private final List<Integer> deck;
        private final int goal;
        private final int revision;
        private long key;
        private int points;
        private int draws;
        private boolean stopped;

        Hand(Rules rules) {
            deck = rules.ids("cards").stream()
                    .map(id -> rules.node("cards." + id))
                    .flatMap(card ->
                            Collections.nCopies(
                                    card.get("weight").integer(0, 9),
                                    card.get("value").integer(1, 9))
                                    .stream())
                    .toList();
            goal = rules.integer("goal");
            revision = rules.revision();
        }

        @Override
        public void reset(long seed, Consumer<? super String> events) {
            points = 0;
            draws = 0;
            stopped = false;
            resample(seed);
        }

        @Override
        public void legalMoves(MoveList moves) {
            moves.add(0);
            moves.addIf(revision < 2 || draws > 0, 1);
        }

        @Override
        public void apply(int move, Consumer<? super String> events) {
            stopped = move == 1;
            points += stopped ? 0 : deck.get(Chance.below(key, draws++, deck.size()));
        }

        @Override
        public boolean isOver() {
            return stopped || points > goal + 2;
        }

        @Override
        public boolean isWon() {
            return stopped && points >= goal;
        }

        @Override
        public String cause() {
            return stopped ? "short" : "bust";
        }

        @Override
        public void metrics(int[] values) {
            values[0] = points;
            if (revision >= 2) {
                values[1] = draws;
            }
        }

        @Override
        public double progress() {
            // No hint, so that what mcts plays depends on its rollouts.
            return 0;
        }

        @Override
        public void copyFrom(State<String, Integer, String> other) {
            Hand hand = (Hand) other;
            key = hand.key;
            points = hand.points;
            draws = hand.draws;
            stopped = hand.stopped;
        }

        @Override
        public void resample(long seed) {
            key = Chance.key(seed, Chance.stream("deck"));
        }

        @Override
        public Integer view() {
            return points;
        }

        @Override
        public String move(int code) {
            return code == 0 ? "draw" : "stop";
        }

        @Override
        public void checksum(Checksum sum) {
            sum.add(points).add(draws);
        }
    }
}
