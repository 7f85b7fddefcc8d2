import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.CompetitiveState;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.Rules;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Noughts and crosses. Best play draws. Under random play X wins 737/1260, O wins 121/420, and 8/63 are drawn. */
public final class TicTacToe implements GameType<String, TicTacToe.View, String> {
    private static final RuleSchema SCHEMA = RuleSchema.builder(new RuleGroup()).build();
    private static final String MARKS = "XO";
    // One octal digit for each row, and in it one bit for each column.
    private static final int[] LINES = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

    /** A seat's own mark, and the nine squares row by row. */
    public record View(char mark, List<Character> squares) {
        @Override
        public String toString() {
            StringBuilder board = new StringBuilder("You are " + mark + ".\n  a b c");
            for (int square = 0; square < 9; square++) {
                board.append(square % 3 == 0 ? "\n" + (square / 3 + 1) + " " : " ");
                board.append(squares.get(square));
            }
            return board.toString();
        }
    }

    @Override
    public String id() {
        return "tictactoe";
    }

    @Override
    public String description() {
        return "Take turns to mark a square. Three in a line win.";
    }

    @Override
    public RuleSchema schema() {
        return SCHEMA;
    }

    @Override
    public Game<String, View, String> compile(Rules rules) {
        return Game.of(this, rules, List.of(), Position::new);
    }

    static final class Position implements CompetitiveState<String, View, String> {
        private final int[] marked = new int[2];

        @Override
        public void reset(long seed, Consumer<? super String> events) {
            marked[0] = 0;
            marked[1] = 0;
        }

        @Override
        public int seatCount() {
            return 2;
        }

        @Override
        public int seat() {
            return Integer.bitCount(marked[0] | marked[1]) % 2;
        }

        @Override
        public void legalMoves(MoveList moves) {
            for (int square = 0; square < 9; square++) {
                moves.addIf(markAt(square) == '.', square);
            }
        }

        @Override
        public void apply(int square, Consumer<? super String> events) {
            if (events != null) {
                events.accept(MARKS.charAt(seat()) + " marks " + move(square) + ".");
            }
            marked[seat()] |= 1 << square;
        }

        @Override
        public boolean isOver() {
            return hasLine(0) || hasLine(1) || (marked[0] | marked[1]) == 0777;
        }

        @Override
        public int payoff(int seat) {
            return hasLine(seat) ? 1 : hasLine(1 - seat) ? -1 : 0;
        }

        @Override
        public View view(int seat) {
            return new View(
                    MARKS.charAt(seat),
                    IntStream.range(0, 9).mapToObj(this::markAt).toList());
        }

        // Nothing is hidden, and nothing is left to chance.
        @Override
        public void resample(int seat, long seed) {}

        @Override
        public void copyFrom(State<String, View, String> other) {
            System.arraycopy(((Position) other).marked, 0, marked, 0, 2);
        }

        @Override
        public String move(int square) {
            return "abc".charAt(square % 3) + Integer.toString(square / 3 + 1);
        }

        @Override
        public void checksum(Checksum sum) {
            sum.add(marked[0]).add(marked[1]);
        }

        private char markAt(int square) {
            return (marked[0] >> square & 1) != 0 ? 'X' : (marked[1] >> square & 1) != 0 ? 'O' : '.';
        }

        private boolean hasLine(int seat) {
            for (int line : LINES) {
                if ((marked[seat] & line) == line) {
                    return true;
                }
            }
            return false;
        }
    }
}
