package io.dungeonsim.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.toy.Crypt;
import io.dungeonsim.toy.CryptState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MatchTest {
    private final Match<String, CryptState.View, String> match = Crypt.game().start(42);

    @Test
    void anIllegalMoveThrowsSaysWhyAndChangesNothing() {
        match.play("bury");
        String before = match.save();
        assertThatThrownBy(() -> match.play("bury"))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessage("'bury' is not a legal move: the legal moves are fight, trip");
        assertThat(match.save()).isEqualTo(before);
    }

    @Test
    void aMoveAsTextIgnoresCaseAndSpacing() {
        match.playText("\u00a0 FIGHT\t");
        assertThat(match.history()).containsExactly("fight");
    }

    @Property(tries = 300)
    void anyTextIsAMoveOrAClearError(@ForAll String text) {
        try {
            assertThat(match.legalMoves()).contains(match.parse(text));
        } catch (BadInputException refused) {
            assertThat(refused.getMessage()).contains("not a legal move").hasSizeLessThan(400);
        }
    }

    @Test
    void listenersHearAMovesEventsAfterItHasHappened() {
        List<String> heard = new ArrayList<>();
        Consumer<String> listener = event -> heard.add(event + " at " + match.decisions());
        match.onEvent(listener);
        List<String> events = match.play("trip");
        match.removeListener(listener);
        match.play("fight");
        assertThat(heard).containsExactly(events.get(0) + " at 1");
    }

    @Test
    void aListenerThatThrowsDoesNotKeepLaterOnesFromHearing() {
        List<String> heard = new ArrayList<>();
        RuntimeException first = new IllegalStateException("first");
        RuntimeException second = new IllegalStateException("second");
        for (RuntimeException failure : List.of(first, first, second)) {
            match.onEvent(event -> {
                throw failure;
            });
        }
        match.onEvent(heard::add);
        assertThatThrownBy(() -> match.play("trip")).isSameAs(first).hasSuppressedException(second);
        assertThat(heard).isNotEmpty().isEqualTo(Crypt.game().start(42).play("trip"));
        assertThat(match.history()).containsExactly("trip");
    }

    @Test
    void aListenerCannotPlayOrUndo() {
        match.onEvent(event -> {
            assertThatIllegalStateException().isThrownBy(() -> match.play("fight"));
            assertThatIllegalStateException().isThrownBy(match::undo);
        });
        match.play("fight");
        assertThat(match.decisions()).isEqualTo(1);
    }

    @Test
    void undoRestoresThePositionAndTheDice() {
        CryptState.View start = match.view();
        List<String> first = match.play("fight");
        match.undo();
        assertThat(match.view()).isEqualTo(start);
        assertThat(match.canUndo()).isFalse();
        assertThatIllegalStateException().isThrownBy(match::undo);
        assertThat(match.play("fight")).isEqualTo(first);
    }

    @Test
    void aMoveThatCrashesTheEngineLeavesTheMatchAsItWas() {
        var fragile = Crypt.game(rules -> new CryptState(rules) {
                    @Override
                    public void apply(int move, Consumer<? super String> events) {
                        super.apply(move, events);
                        if (move == TRIP) {
                            throw new ArithmeticException();
                        }
                    }
                })
                .start(42);
        fragile.play("fight");
        String before = fragile.checksum();
        assertThatThrownBy(() -> fragile.play("trip")).isInstanceOf(ArithmeticException.class);
        assertThat(fragile.checksum()).isEqualTo(before);
        assertThat(fragile.history()).containsExactly("fight");
    }

    @Test
    void theDecisionLimitEndsAGameAsUnfinished() {
        var capped = Crypt.game("limits.decisions=1").start(42);
        assertThat(capped.outcome()).hasToString("in-progress");
        capped.play("bury");
        assertThat(capped.outcome()).isEqualTo(Outcome.UNFINISHED);
        assertThat(capped.legalMoves()).isEmpty();
        assertThatThrownBy(() -> capped.play("fight")).hasMessageEndingWith("the game is over");
    }

    @Test
    void onlyALostGameHasACause() {
        var frail = Crypt.game("player.hp=1").start(42);
        assertThat(frail.cause()).isEmpty();
        frail.play("trip");
        assertThat(frail.outcome()).isEqualTo(Outcome.LOST);
        assertThat(frail.cause()).contains("slain");
        assertThat(frail.metrics().keySet()).containsExactly("decisions", "hp");
    }
}
