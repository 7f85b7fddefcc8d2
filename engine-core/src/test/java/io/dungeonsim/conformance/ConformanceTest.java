package io.dungeonsim.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.toy.Crypt;
import io.dungeonsim.toy.CryptState;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Each test breaks one thing in a sound game, and the kit must name it. */
class ConformanceTest {
    private static void breaks(Guarantee guarantee, String words, Function<Rules, CryptState> states) {
        assertThatThrownBy(() -> Conformance.of(Crypt.game(states)).verify())
                .isInstanceOfSatisfying(
                        ConformanceError.class,
                        error -> assertThat(error.guarantee()).isEqualTo(guarantee))
                .hasMessageMatching("(?s)" + guarantee + ": seed \\d+, (before move 1|move \\d+ '\\w+'): .*")
                .hasMessageContaining(words);
    }

    @Test
    void aSoundGamePasses() {
        assertThat(Conformance.of(Crypt.game()).seeds(1, 2000).verify().games()).isEqualTo(2000);
        assertThat(Conformance.of(Crypt.game("deck.size=2")).verify().decisions())
                .isPositive();
    }

    @Test
    void aStaticCounterIsCaught() {
        AtomicInteger games = new AtomicInteger();
        breaks(Guarantee.SAME_GAME, "fresh state", rules -> new CryptState(rules) {
            @Override
            public void reset(long seed, Consumer<? super String> events) {
                super.reset(seed + games.incrementAndGet(), events);
            }
        });
    }

    @Test
    void aResetThatKeepsSomethingIsCaught() {
        breaks(Guarantee.SAME_GAME, "played before", rules -> new CryptState(rules) {
            @Override
            public void reset(long seed, Consumer<? super String> events) {
                int kept = buried;
                super.reset(seed, events);
                buried = kept;
            }
        });
    }

    @Test
    void aGameThatDiffersOnAnotherThreadIsCaught() {
        Thread home = Thread.currentThread();
        breaks(Guarantee.SAME_GAME, "in a batch", rules -> new CryptState(rules) {
            @Override
            protected int nextRoll() {
                return super.nextRoll() + (Thread.currentThread() == home ? 0 : 1);
            }
        });
    }

    @Test
    void aShallowCopyIsCaught() {
        class Shallow extends CryptState {
            Shallow(Rules rules) {
                super(rules);
            }

            @Override
            public void copyFrom(State<String, View, String> other) {
                super.copyFrom(other);
                deck = ((Shallow) other).deck;
            }
        }
        breaks(Guarantee.COPIES, "original played on", Shallow::new);
    }

    @Test
    void aCopyThatForgetsTheDiceIsCaught() {
        breaks(Guarantee.COPIES, "in a copy", rules -> new CryptState(rules) {
            @Override
            public void copyFrom(State<String, View, String> other) {
                super.copyFrom(other);
                dice = 0;
            }
        });
    }

    @Test
    void twoMovesWithOneNameAreCaught() {
        breaks(Guarantee.MOVES, "two legal moves", rules -> new CryptState(rules) {
            @Override
            public String move(int code) {
                return code == TRIP ? "Fight" : super.move(code);
            }
        });
    }

    @Test
    void anUnstableMoveOrderIsCaught() {
        breaks(Guarantee.MOVES, "asked twice", rules -> new CryptState(rules) {
            private int calls;

            @Override
            public void legalMoves(MoveList moves) {
                moves.add(calls % 2);
                moves.add(++calls % 2);
            }
        });
    }

    @Test
    void aLiveGameWithNoMoveIsCaught() {
        breaks(Guarantee.MOVES, "no legal move", rules -> new CryptState(rules) {
            @Override
            public void legalMoves(MoveList moves) {
                moves.addIf(deck.size() > 6, FIGHT);
            }
        });
    }

    @Test
    void aListenerThatChangesTheGameIsCaught() {
        breaks(Guarantee.LISTENING, "with a listener", rules -> new CryptState(rules) {
            @Override
            public void apply(int move, Consumer<? super String> events) {
                super.apply(move, events);
                dice += events == null ? 0 : 1;
            }
        });
    }

    @Test
    void rulesThatASaveDoesNotCarryAreCaught() {
        List<Rules> seen = new ArrayList<>();
        breaks(Guarantee.UNDO_AND_SAVE, "saved game", rules -> {
            seen.add(rules);
            return new CryptState(rules == seen.get(0) ? rules : rules.with("player.hp", 50));
        });
    }

    @Test
    void aCrashIsReportedWithItsMove() {
        breaks(Guarantee.NO_CRASH, "'bury': java.lang.ArithmeticException", rules -> new CryptState(rules) {
            @Override
            public void apply(int move, Consumer<? super String> events) {
                if (move == BURY) {
                    throw new ArithmeticException();
                }
                super.apply(move, events);
            }
        });
    }

    @Test
    void aSamplerThatReturnsTheTrueStateIsCaught() {
        breaks(Guarantee.SAMPLES_HIDE, "keeps some of the true order", rules -> new CryptState(rules) {
            @Override
            public void resample(long seed) {}
        });
    }

    @Test
    void aSamplerThatNeverVariesIsCaught() {
        breaks(Guarantee.SAMPLES_HIDE, "never differ", rules -> new CryptState(rules) {
            @Override
            public void resample(long seed) {
                super.resample(0);
            }
        });
    }

    @Test
    void aSamplerThatKeepsTheNextRollIsCaught() {
        breaks(Guarantee.SAMPLES_HIDE, "keeps some of the true order or chance", rules -> new CryptState(rules) {
            @Override
            public void resample(long seed) {
                long kept = dice;
                super.resample(seed);
                dice = kept;
            }
        });
    }

    @Test
    void aSamplerThatShufflesTheTrueOrderIsCaught() {
        breaks(Guarantee.SAMPLES_HIDE, "sort hidden cards", rules -> new CryptState(rules) {
            @Override
            public void resample(long seed) {
                shuffle(hidden(), seed);
                dice = Chance.key(seed, 1);
            }
        });
    }

    @Test
    void aSamplerThatMovesAKnownCardIsCaught() {
        breaks(Guarantee.SAMPLES_FIT, "a sample loses", rules -> new CryptState(rules) {
            @Override
            protected List<Integer> hidden() {
                return deck.subList(1, deck.size());
            }
        });
    }

    @Test
    void aSamplerThatLosesACardIsCaught() {
        breaks(Guarantee.SAMPLES_FIT, "a sample loses", rules -> new CryptState(rules) {
            @Override
            public void resample(long seed) {
                super.resample(seed);
                hidden().replaceAll(card -> 1);
            }

            @Override
            public View view() {
                return new View(hp, super.view().top(), List.of(), buried);
            }
        });
    }

    @Test
    void aViewThatShowsTheDecksOrderIsCaught() {
        breaks(Guarantee.SAMPLES_FIT, "the view shows something hidden", rules -> new CryptState(rules) {
            @Override
            public View view() {
                return new View(hp, 0, List.copyOf(deck), buried);
            }
        });
    }

    @Test
    void anEventThatShowsTheNextRollIsCaught() {
        breaks(Guarantee.EVENTS_HIDE, "foretell", rules -> new CryptState(rules) {
            @Override
            public void apply(int move, Consumer<? super String> events) {
                super.apply(move, events);
                if (events != null) {
                    events.accept("next roll " + nextRoll());
                }
            }
        });
    }

    @Test
    void anEventThatShowsTheDecksOrderIsCaught() {
        breaks(Guarantee.EVENTS_HIDE, "foretell", rules -> new CryptState(rules) {
            @Override
            public void apply(int move, Consumer<? super String> events) {
                super.apply(move, events);
                if (events != null) {
                    events.accept("deck " + deck);
                }
            }
        });
    }

    @Test
    void anOpeningEventThatShowsTheShuffleIsCaught() {
        breaks(Guarantee.EVENTS_HIDE, "openings that look alike", rules -> new CryptState(rules) {
            @Override
            public void reset(long seed, Consumer<? super String> events) {
                super.reset(seed, events);
                if (events != null) {
                    events.accept("shuffled " + deck);
                }
            }
        });
    }
}
