package io.dungeonsim.learning;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.RuleType;
import io.dungeonsim.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A dice game whose best play is known. Rolls add to a pot, which a 1 loses; holding keeps the pot and ends the turn. */
final class Pig implements GameType<String, Pig.View, String> {
    private static final Pig TYPE = new Pig();
    private static final int ROLL = 0;
    private static final int HOLD = 1;
    private static final RuleSchema SCHEMA = RuleSchema.builder(new RuleGroup()
                    .key("turns", RuleType.integer(1, 99), 8, "turns to play")
                    .key("goal", RuleType.integer(1, 999), 80, "points that win"))
            .build();

    record View(int turns, int needed, int pot) {
        View after(int move, int die) {
            return move == ROLL && die > 1
                    ? new View(turns, needed, pot + die)
                    : new View(turns - 1, move == HOLD ? needed - pot : needed, 0);
        }
    }

    static Game<String, View, String> game(String... settings) {
        return TYPE.compile(SCHEMA.defaults().withSettings(List.of(settings)));
    }

    /** Returns the chance to win with perfect play. */
    static double optimum(View view) {
        return optimum(view, new HashMap<>());
    }

    private static double optimum(View view, Map<View, Double> known) {
        if (view.pot >= view.needed || view.turns == 0) {
            return view.turns == 0 ? 0 : 1;
        }
        if (!known.containsKey(view)) {
            double roll = 0;
            for (int die = 1; die <= 6; die++) {
                roll += optimum(view.after(ROLL, die), known) / 6;
            }
            known.put(view, Math.max(roll, optimum(view.after(HOLD, 0), known)));
        }
        return known.get(view);
    }

    @Override
    public String id() {
        return "pig";
    }

    @Override
    public String description() {
        return "Roll or hold.";
    }

    @Override
    public RuleSchema schema() {
        return SCHEMA;
    }

    @Override
    public Game<String, View, String> compile(Rules rules) {
        View first = new View(rules.integer("turns"), rules.integer("goal"), 0);
        return Game.of(this, rules, List.of(new Metric("turns", "turns left")), () -> new Position(first));
    }

    private static final class Position implements State<String, View, String> {
        private final View first;
        private View now;
        private long dice;

        Position(View first) {
            this.first = first;
            now = first;
        }

        @Override
        public void reset(long seed, Consumer<? super String> events) {
            now = first;
            resample(seed);
        }

        @Override
        public void legalMoves(MoveList moves) {
            moves.add(ROLL);
            moves.addIf(now.pot > 0, HOLD);
        }

        @Override
        public void apply(int move, Consumer<? super String> events) {
            now = now.after(move, 1 + Chance.below(dice, 1024L * now.turns + now.pot, 6));
        }

        @Override
        public boolean isOver() {
            return isWon() || now.turns == 0;
        }

        @Override
        public boolean isWon() {
            return now.pot >= now.needed;
        }

        @Override
        public String cause() {
            return "short";
        }

        @Override
        public void metrics(int[] values) {
            values[0] = now.turns;
        }

        @Override
        public double progress() {
            return 0;
        }

        @Override
        public void copyFrom(State<String, View, String> other) {
            now = other.view();
            dice = ((Position) other).dice;
        }

        @Override
        public void resample(long seed) {
            dice = Chance.key(seed, Chance.stream("dice"));
        }

        @Override
        public View view() {
            return now;
        }

        @Override
        public String move(int code) {
            return code == ROLL ? "roll" : "hold";
        }

        @Override
        public void checksum(Checksum sum) {
            sum.add(now.turns).add(now.needed).add(now.pot);
        }
    }
}
