package io.dungeonsim.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatNoException;

import io.dungeonsim.chance.Chance;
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
import org.junit.jupiter.api.Test;

class DealOrderTest {
    private static final RuleSchema SCHEMA = RuleSchema.builder(new RuleGroup()).build();

    private record Dealt(int seat, int card) {}

    /** Each seat gets all but one card of its own deck of ten, in any order. The view names the missing card. */
    private record Cards(boolean dealsFaceUp) implements GameType<String, Integer, Dealt> {
        @Override
        public String id() {
            return "cards";
        }

        @Override
        public String description() {
            return "The lower missing card wins.";
        }

        @Override
        public RuleSchema schema() {
            return SCHEMA;
        }

        @Override
        public Game<String, Integer, Dealt> compile(Rules rules) {
            return Game.of(this, rules, List.of(), () -> new Position(dealsFaceUp));
        }
    }

    private static final class Position implements CompetitiveState<String, Integer, Dealt> {
        private static final int DECK = 10;
        private final boolean dealsFaceUp;
        private final int[] missing = new int[2];
        private boolean shown;

        Position(boolean dealsFaceUp) {
            this.dealsFaceUp = dealsFaceUp;
        }

        @Override
        public void reset(long seed, Consumer<? super Dealt> events) {
            shown = false;
            for (int seat = 0; seat < 2; seat++) {
                int[] deck = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
                for (int left = DECK; left > 1; left--) {
                    int place = Chance.below(Chance.key(seed, seat), left, left);
                    if (events != null) {
                        events.accept(new Dealt(seat, deck[place]));
                    }
                    deck[place] = deck[left - 1];
                }
                missing[seat] = deck[0];
            }
        }

        @Override
        public boolean sees(int seat, Dealt event) {
            return dealsFaceUp || event.seat() == seat;
        }

        @Override
        public Integer view(int seat) {
            return missing[seat];
        }

        @Override
        public void resample(int seat, long seed) {
            missing[1 - seat] = Chance.below(Chance.key(seed, 2), 0, DECK);
        }

        @Override
        public int seatCount() {
            return 2;
        }

        @Override
        public int seat() {
            return 0;
        }

        @Override
        public int payoff(int seat) {
            return missing[1 - seat] - missing[seat];
        }

        @Override
        public void legalMoves(MoveList moves) {
            moves.add(0);
        }

        @Override
        public void apply(int move, Consumer<? super Dealt> events) {
            shown = true;
        }

        @Override
        public boolean isOver() {
            return shown;
        }

        @Override
        public void copyFrom(State<String, Integer, Dealt> other) {
            System.arraycopy(((Position) other).missing, 0, missing, 0, 2);
            shown = ((Position) other).shown;
        }

        @Override
        public String move(int code) {
            return "show";
        }

        @Override
        public void checksum(Checksum sum) {
            sum.add(missing[0]).add(missing[1]).add(shown ? 1 : 0);
        }
    }

    private static Conformance<?, ?, ?> check(boolean dealsFaceUp) {
        return Conformance.of(new Cards(dealsFaceUp).compile(SCHEMA.defaults())).seeds(1, 10);
    }

    @Test
    void theOrderInWhichASeatGetsItsOwnCardsIsNoLeak() {
        assertThatNoException().isThrownBy(check(false)::verify);
    }

    @Test
    void anOpponentsCardsAreALeakInAnyOrder() {
        assertThatExceptionOfType(ConformanceError.class)
                .isThrownBy(check(true)::verify)
                .satisfies(fault -> assertThat(fault.guarantee()).isEqualTo(Guarantee.EVENTS_HIDE));
    }
}
