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

public final class Duel implements GameType<String, Duel.View, Duel.Event> {
    public record View(int seat, int hp, int foeHp, List<String> hand, String laid) {}

    public record Event(List<Integer> audience, String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    private static final List<String> CARDS = List.of("sword", "shield", "spell");
    // What the card of a row deals when it meets the card of a column.
    private static final int[][] DAMAGE = {{2, 0, 3}, {2, 1, 0}, {1, 4, 2}};
    private static final RuleSchema SCHEMA = RuleSchema.builder(new RuleGroup()
                    .key("hero.hp", RuleType.integer(1, 99), 10, "hit points of seat 0, who strikes first")
                    .key("warlock.hp", RuleType.integer(1, 99), 10, "hit points of seat 1"))
            .build();

    @Override
    public String id() {
        return "duel";
    }

    @Override
    public String description() {
        return "Lay a card face down. Sword beats spell, spell beats shield, and shield beats sword.";
    }

    @Override
    public RuleSchema schema() {
        return SCHEMA;
    }

    @Override
    public Game<String, View, Event> compile(Rules rules) {
        int[] hp = {rules.integer("hero.hp"), rules.integer("warlock.hp")};
        return Game.of(this, rules, List.of(), () -> new Position(hp));
    }

    static final class Position implements CompetitiveState<String, View, Event> {
        private static final long DECK = Chance.stream("deck");
        private final int[] fullHp;
        private int[] hp;
        // Each seat's three cards. The one that it has laid comes first.
        private final int[][] hands = new int[2][3];
        private int turn;
        private long deck;

        Position(int[] fullHp) {
            this.fullHp = fullHp;
        }

        @Override
        public void reset(long seed, Consumer<? super Event> events) {
            hp = fullHp.clone();
            turn = 0;
            resample(0, seed);
            resample(1, seed);
        }

        @Override
        public void legalMoves(MoveList moves) {
            for (int card = 0; card < CARDS.size(); card++) {
                moves.addIf(place(seat(), card) >= 0, card);
            }
        }

        @Override
        public void apply(int card, Consumer<? super Event> events) {
            hands[seat()][place(seat(), card)] = hands[seat()][0];
            hands[seat()][0] = card;
            if (++turn % 2 == 1) {
                return;
            }
            for (int seat = 0; seat < 2 && !isOver(); seat++) {
                int damage = DAMAGE[hands[seat][0]][hands[1 - seat][0]];
                hp[1 - seat] -= damage;
                if (events != null) {
                    String blow = "Seat " + seat + "'s " + move(hands[seat][0]) + " deals " + damage + ".";
                    events.accept(new Event(List.of(0, 1), blow));
                }
            }
            for (int seat = 0; seat < 2 && !isOver(); seat++) {
                hands[seat][0] = Chance.below(deck, 6 + turn + seat, CARDS.size());
                if (events != null) {
                    events.accept(new Event(List.of(seat), "Seat " + seat + " draws a " + move(hands[seat][0]) + "."));
                }
            }
        }

        @Override
        public boolean isOver() {
            return hp[0] <= 0 || hp[1] <= 0;
        }

        @Override
        public int seatCount() {
            return 2;
        }

        @Override
        public int seat() {
            return turn % 2;
        }

        @Override
        public int payoff(int seat) {
            return hp[seat] > 0 ? 1 : -1;
        }

        @Override
        public View view(int seat) {
            List<String> hand = Arrays.stream(hands[seat]).sorted().mapToObj(CARDS::get).toList();
            return new View(seat, hp[seat], hp[1 - seat], hand, seat < seat() ? move(hands[seat][0]) : "nothing");
        }

        @Override
        public boolean sees(int seat, Event event) {
            return event.audience().contains(seat);
        }

        @Override
        public void resample(int seat, long seed) {
            deck = Chance.key(seed, DECK);
            int foe = 1 - seat;
            Arrays.setAll(hands[foe], place -> Chance.below(deck, 3 * foe + place, CARDS.size()));
        }

        @Override
        public void copyFrom(State<String, View, Event> state) {
            Position other = (Position) state;
            hp = other.hp.clone();
            Arrays.setAll(hands, seat -> other.hands[seat].clone());
            turn = other.turn;
            deck = other.deck;
        }

        @Override
        public String move(int card) {
            return CARDS.get(card);
        }

        @Override
        public void checksum(Checksum sum) {
            sum.add(turn).add(hp[0]).add(hp[1]).add(Arrays.deepHashCode(hands));
        }

        private int place(int seat, int card) {
            int[] hand = hands[seat];
            return hand[0] == card ? 0 : hand[1] == card ? 1 : hand[2] == card ? 2 : -1;
        }
    }
}
