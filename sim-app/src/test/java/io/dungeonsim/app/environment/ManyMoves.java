package io.dungeonsim.app.environment;

import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.Rules;
import java.util.List;
import java.util.function.Consumer;

/** A game of one decision among more moves than get a named action. Only the last move wins. */
final class ManyMoves implements GameType<String, ManyMoves.View, String> {
    static final int MOVES = 600;
    private static final RuleSchema SCHEMA = RuleSchema.builder(new RuleGroup()).build();

    public record View(int picked, String colour) {}

    @Override
    public String id() {
        return "many-moves";
    }

    @Override
    public String description() {
        return "Pick a number.";
    }

    @Override
    public RuleSchema schema() {
        return SCHEMA;
    }

    @Override
    public Game<String, View, String> compile(Rules rules) {
        return Game.of(this, rules, List.of(), Position::new);
    }

    private static final class Position implements State<String, View, String> {
        private int picked;
        private long seed;

        @Override
        public void reset(long newSeed, Consumer<? super String> events) {
            picked = -1;
            seed = newSeed;
        }

        @Override
        public void legalMoves(MoveList moves) {
            for (int move = 0; move < MOVES; move++) {
                moves.add(move);
            }
        }

        @Override
        public void apply(int move, Consumer<? super String> events) {
            picked = move;
        }

        @Override
        public boolean isOver() {
            return picked >= 0;
        }

        @Override
        public boolean isWon() {
            return picked == MOVES - 1;
        }

        @Override
        public String cause() {
            return "wrong";
        }

        @Override
        public void metrics(int[] values) {}

        @Override
        public double progress() {
            return 0;
        }

        @Override
        public void copyFrom(State<String, View, String> other) {
            picked = ((Position) other).picked;
            seed = ((Position) other).seed;
        }

        @Override
        public void resample(long sampleSeed) {}

        @Override
        public View view() {
            return new View(picked, seed == 7 ? "rare" : seed % 2 == 0 ? "red" : "blue");
        }

        @Override
        public String move(int code) {
            return Integer.toString(1000 + code);
        }

        @Override
        public void checksum(Checksum sum) {
            sum.add(picked);
        }
    }
}
