import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.CompetitiveState;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;
import java.util.function.Consumer;

/** Kuhn poker. The first seat earns 1/8 of a chip under random play, and loses 1/18 under best play. */
public final class KuhnPoker implements GameType<String, KuhnPoker.View, KuhnPoker.Event> {
    private static final RuleSchema SCHEMA = RuleSchema.builder(new RuleGroup()).build();
    private static final long DECK = Chance.stream("deck");
    private static final List<String> CARDS = List.of("jack", "queen", "king");
    private static final int EVERYONE = -1;
    private static final int PASS = 0;
    private static final int BET = 1;

    /** A seat's own card, and the moves so far. */
    public record View(int seat, String card, List<String> betting) {
        @Override
        public String toString() {
            return "Seat " + seat + " holds the " + card + ". Betting so far: " + betting;
        }
    }

    /** A sentence for one seat, or for everyone. */
    public record Event(int audience, String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    @Override
    public String id() {
        return "kuhn-poker";
    }

    @Override
    public String description() {
        return "Each seat stakes a chip and gets one of three cards. One more chip may be bet, and the higher card wins.";
    }

    @Override
    public RuleSchema schema() {
        return SCHEMA;
    }

    @Override
    public Game<String, View, Event> compile(Rules rules) {
        return Game.of(this, rules, List.of(), Position::new);
    }

    @Override
    public List<StrategyType<String, View>> strategies() {
        return List.of(StrategyType.<String, View>builder("expert", (game, spec) -> KuhnPoker::equilibrium)
                .description("plays a mixed equilibrium, which no strategy beats over both seats")
                .build());
    }

    private static String equilibrium(Decision<String, View> decision, Rng random) {
        // The chance, in thirds, to bet or call with the jack, the queen and the king.
        List<Integer> thirds =
                switch (String.join(" ", decision.view().betting())) {
                    case "" -> List.of(0, 0, 0);
                    case "check" -> List.of(1, 0, 3);
                    default -> List.of(0, 1, 3);
                };
        boolean bets = random.below(3) < thirds.get(CARDS.indexOf(decision.view().card()));
        return decision.moves().get(bets ? BET : PASS);
    }

    static final class Position implements CompetitiveState<String, View, Event> {
        private final int[] cards = new int[2];
        private int played;
        // One bit for each move, set for a bet or a call.
        private int bets;

        @Override
        public void reset(long seed, Consumer<? super Event> events) {
            played = 0;
            bets = 0;
            cards[0] = Chance.below(Chance.key(seed, DECK), 0, 3);
            resample(0, seed);
            for (int seat = 0; seat < 2 && events != null; seat++) {
                events.accept(new Event(seat, "Seat " + seat + " is dealt the " + CARDS.get(cards[seat]) + "."));
            }
        }

        @Override
        public int seatCount() {
            return 2;
        }

        @Override
        public int seat() {
            return played % 2;
        }

        @Override
        public void legalMoves(MoveList moves) {
            moves.add(PASS);
            moves.add(BET);
        }

        @Override
        public void apply(int move, Consumer<? super Event> events) {
            if (events != null) {
                events.accept(new Event(EVERYONE, "Seat " + seat() + " " + move(move) + "s."));
            }
            bets |= move << played++;
            for (int seat = 0; seat < 2 && events != null && isShowdown(); seat++) {
                events.accept(new Event(EVERYONE, "Seat " + seat + " shows the " + CARDS.get(cards[seat]) + "."));
            }
        }

        @Override
        public boolean isOver() {
            return played == 3 || (played == 2 && bets != 0b10);
        }

        @Override
        public int payoff(int seat) {
            int winner = !isShowdown() ? seat() : cards[0] > cards[1] ? 0 : 1;
            int chips = Integer.bitCount(bets) == 2 ? 2 : 1;
            return seat == winner ? chips : -chips;
        }

        @Override
        public String cause() {
            return isShowdown() ? "showdown" : "fold";
        }

        @Override
        public View view(int seat) {
            String[] betting = new String[played];
            for (int i = 0; i < played; i++) {
                betting[i] = name(bets >> i & 1, i);
            }
            return new View(seat, CARDS.get(cards[seat]), List.of(betting));
        }

        @Override
        public boolean sees(int seat, Event event) {
            return event.audience() == EVERYONE || event.audience() == seat;
        }

        @Override
        public void resample(int seat, long seed) {
            if (!isShowdown()) {
                cards[1 - seat] = (cards[seat] + 1 + Chance.below(Chance.key(seed, DECK), 1, 2)) % 3;
            }
        }

        @Override
        public void copyFrom(State<String, View, Event> state) {
            Position other = (Position) state;
            System.arraycopy(other.cards, 0, cards, 0, 2);
            played = other.played;
            bets = other.bets;
        }

        @Override
        public String move(int code) {
            return name(code, played);
        }

        @Override
        public void checksum(Checksum sum) {
            sum.add(cards[0]).add(cards[1]).add(played).add(bets);
        }

        private boolean isShowdown() {
            return isOver() && Integer.bitCount(bets) != 1;
        }

        private String name(int code, int movesBefore) {
            boolean facesBet = (bets & ((1 << movesBefore) - 1)) != 0;
            return code == BET ? (facesBet ? "call" : "bet") : (facesBet ? "fold" : "check");
        }
    }
}
