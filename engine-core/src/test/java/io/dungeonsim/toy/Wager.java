package io.dungeonsim.toy;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.CompetitiveState;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.RuleType;
import io.dungeonsim.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A test game for competing seats. Each seat has a secret die, and twice in turn keeps it or rolls it again. With each
 * move it also lays a secret token, which counts for nothing. The team with the highest dice wins.
 */
public record Wager(Flaw flaw) implements GameType<String, Wager.View, Wager.Event> {
    private static final int ALL = -1;
    private static final List<String> MOVES = List.of("keep red", "keep blue", "roll red", "roll blue");
    private static final RuleSchema SCHEMA = RuleSchema.builder(new RuleGroup()
                    .key("players", RuleType.integer(2, 6), 2, "seats")
                    .key("teams", RuleType.integer(2, 6), 2, "teams, which take the seats in turn")
                    .key("handicap", RuleType.integer(-9, 9), 0, "points added for the first team"))
            .build();

    /** A planted leak to seat 1. */
    public enum Flaw {
        NONE,
        VIEW_SHOWS_A_DIE,
        EVENT_TELLS_THE_DEAL,
        EVENT_TELLS_A_ROLL,
        EVENT_TELLS_A_TOKEN,
        SAMPLE_KEEPS_A_DIE,
        SAMPLE_KEEPS_A_TOKEN,
        SAMPLE_KEEPS_THE_CHANCE
    }

    public record View(int seat, int turn, int die, int token, int peek) {}

    public record Event(int audience, String text) {}

    public static Game<String, View, Event> game(String... settings) {
        return new Wager(Flaw.NONE).compile(SCHEMA.defaults().withSettings(List.of(settings)));
    }

    @Override
    public String id() {
        return "wager";
    }

    @Override
    public String description() {
        return "Keep a secret die, or roll it again.";
    }

    @Override
    public RuleSchema schema() {
        return SCHEMA;
    }

    @Override
    public Game<String, View, Event> compile(Rules rules) {
        int players = rules.integer("players");
        int teams = rules.integer("teams");
        int handicap = rules.integer("handicap");
        return Game.of(this, rules, List.of(), () -> new Position(flaw, players, teams, handicap));
    }

    private static final class Position implements CompetitiveState<String, View, Event> {
        private final Flaw flaw;
        private final int teams;
        private final int handicap;
        private int[] dice;
        private int[] tokens;
        private int turn;
        private long key;

        Position(Flaw flaw, int players, int teams, int handicap) {
            this.flaw = flaw;
            this.teams = teams;
            this.handicap = handicap;
            dice = new int[players];
            tokens = new int[players];
        }

        @Override
        public void reset(long seed, Consumer<? super Event> events) {
            turn = 0;
            key = Chance.key(seed, 1);
            Arrays.fill(tokens, 0);
            for (int seat = 0; seat < dice.length; seat++) {
                dice[seat] = Chance.below(key, seat, 6);
                tell(events, seat, Flaw.EVENT_TELLS_THE_DEAL, "dealt " + dice[seat]);
            }
        }

        @Override
        public void legalMoves(MoveList moves) {
            IntStream.range(0, MOVES.size()).forEach(moves::add);
        }

        @Override
        public void apply(int move, Consumer<? super Event> events) {
            int seat = seat();
            tokens[seat] = move % 2;
            tell(events, seat, Flaw.EVENT_TELLS_A_TOKEN, "laid " + tokens[seat]);
            if (move >= 2) {
                dice[seat] = Chance.below(key, 100 + turn, 6);
                tell(events, seat, Flaw.EVENT_TELLS_A_ROLL, "rolled " + dice[seat]);
            }
            // A die that decides nothing, and so tells nothing.
            tell(events, ALL, Flaw.NONE, "weather " + Chance.below(key, 200 + turn, 3));
            turn++;
        }

        private void tell(Consumer<? super Event> events, int seat, Flaw toAllIf, String text) {
            if (events != null) {
                events.accept(new Event(flaw == toAllIf ? ALL : seat, text));
            }
        }

        @Override
        public boolean sees(int seat, Event event) {
            return event.audience == ALL || event.audience == seat;
        }

        @Override
        public boolean isOver() {
            return turn == 2 * dice.length;
        }

        @Override
        public int seatCount() {
            return dice.length;
        }

        @Override
        public int seat() {
            return turn % dice.length;
        }

        @Override
        public int team(int seat) {
            return seat % teams;
        }

        @Override
        public int payoff(int seat) {
            int[] sums = new int[teams];
            sums[0] = handicap;
            for (int other = 0; other < dice.length; other++) {
                sums[team(other)] += dice[other];
            }
            return sums[team(seat)] == Arrays.stream(sums).max().orElseThrow() ? 1 : -1;
        }

        @Override
        public View view(int seat) {
            return new View(
                    seat, turn, dice[seat], tokens[seat], seat == 1 && flaw == Flaw.VIEW_SHOWS_A_DIE ? dice[0] : 0);
        }

        @Override
        public void resample(int seat, long seed) {
            long fresh = Chance.key(seed, 1);
            key = seat == 1 && flaw == Flaw.SAMPLE_KEEPS_THE_CHANCE ? key : fresh;
            for (int other = 0; other < dice.length; other++) {
                if (other != seat && !(seat == 1 && flaw == Flaw.SAMPLE_KEEPS_A_DIE)) {
                    dice[other] = Chance.below(fresh, other, 6);
                }
                if (other != seat && other < turn && !(seat == 1 && flaw == Flaw.SAMPLE_KEEPS_A_TOKEN)) {
                    tokens[other] = Chance.below(fresh, 50 + other, 2);
                }
            }
        }

        @Override
        public void copyFrom(State<String, View, Event> state) {
            Position other = (Position) state;
            dice = other.dice.clone();
            tokens = other.tokens.clone();
            turn = other.turn;
            key = other.key;
        }

        @Override
        public String move(int code) {
            return MOVES.get(code);
        }

        @Override
        public void checksum(Checksum sum) {
            sum.add(turn).add(Arrays.hashCode(dice)).add(Arrays.hashCode(tokens));
        }
    }
}
