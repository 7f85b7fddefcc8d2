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
import java.util.List;
import java.util.function.Consumer;

// The type parameters are the move, the view and the event.
public final class MyGame implements GameType<String, MyGame.View, String> {
    // All that the player knows. Bots get nothing else.
    public record View(int hp, int roomsLeft) {}

    // These keys work with --set, compare, sweep and tune.
    private static final RuleSchema SCHEMA = RuleSchema.builder(new RuleGroup()
                    .key("player.hp", RuleType.integer(1, 99), 15, "hit points at the start")
                    .key("dungeon.rooms", RuleType.integer(1, 99), 10, "rooms to get through"))
            .build();

    @Override
    public String id() {
        return "my-game";
    }

    @Override
    public String description() {
        return "Sneak through one room for 1 or 2 damage, or charge through two for 0 to 6.";
    }

    @Override
    public RuleSchema schema() {
        return SCHEMA;
    }

    @Override
    public Game<String, View, String> compile(Rules rules) {
        View start = new View(rules.integer("player.hp"), rules.integer("dungeon.rooms"));
        return Game.of(this, rules, List.of(new Metric("hp", "hit points left")), () -> new Position(start));
    }

    // If seats play against each other, implement CompetitiveState instead.
    static final class Position implements State<String, View, String> {
        private static final long DICE = Chance.stream("dice");
        private static final int SNEAK = 0;
        private static final int CHARGE = 1;

        private final View start;
        private View now;
        private long dice;

        Position(View start) {
            this.start = start;
        }

        @Override
        public void reset(long seed, Consumer<? super String> events) {
            now = start;
            resample(seed);
        }

        @Override
        public void legalMoves(MoveList moves) {
            moves.add(SNEAK);
            moves.addIf(now.roomsLeft() >= 2, CHARGE);
        }

        @Override
        public void apply(int move, Consumer<? super String> events) {
            int room = now.roomsLeft();
            int damage = move == SNEAK ? 1 + Chance.below(dice, room, 2) : Chance.below(dice, room, 7);
            now = new View(Math.max(0, now.hp() - damage), room - (move == SNEAK ? 1 : 2));
            if (events != null) {
                events.accept("You take " + damage + " damage.");
            }
        }

        @Override
        public boolean isOver() {
            return now.hp() == 0 || now.roomsLeft() == 0;
        }

        @Override
        public boolean isWon() {
            return now.hp() > 0 && now.roomsLeft() == 0;
        }

        @Override
        public String cause() {
            return "wounds";
        }

        @Override
        public void metrics(int[] values) {
            values[0] = now.hp();
        }

        @Override
        public double progress() {
            return 1 - (double) now.roomsLeft() / start.roomsLeft();
        }

        // Redraws all that the player does not know. Here that is only the dice to come.
        @Override
        public void resample(long seed) {
            dice = Chance.key(seed, DICE);
        }

        @Override
        public void copyFrom(State<String, View, String> other) {
            now = ((Position) other).now;
            dice = ((Position) other).dice;
        }

        @Override
        public View view() {
            return now;
        }

        @Override
        public String move(int code) {
            return code == SNEAK ? "sneak" : "charge";
        }

        @Override
        public void checksum(Checksum sum) {
            sum.add(now.hp()).add(now.roomsLeft());
        }
    }
}
