package io.dungeonsim.app.shrink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.dungeoncards.DungeonCards;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.shrink.Shrinker;
import io.dungeonsim.shrink.Shrunk;
import io.dungeonsim.strategy.Strategies;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
    private static final double QUICK = 0.02;

    private static Consumer<Map<String, Integer>> throwsWhen(Predicate<Map<String, Integer>> trigger) {
        return metrics -> {
            if (trigger.test(metrics)) {
                throw new IllegalStateException("planted");
            }
        };
    }

    /** Returns a whole game of the sound engine, without checksums, from a seed far from those that the search tries. */
    private static <M, V, E> Replay longGame(GameType<M, V, E> type, String strategy, String... settings) {
        Rules rules = type.schema().defaults().withSettings(List.of(settings));
        Match<M, V, E> match = type.compile(rules).start(-7);
        Strategies.of(type).parse(strategy).newBot(match.game()).finish(match);
        return Replay.of(match.game(), -7, match.toReplay().moves(), List.of());
    }

    private static <M, V, E> Shrunk<M, V, E> shrinksToACrash(PlantedBug<M, V, E> type, Replay original, int mostMoves) {
        Shrunk<M, V, E> shrunk = Shrinker.of(type, original).effort(QUICK).run();
        Replay saved = Replay.parse(shrunk.replay().toJson(), "shrunk");

        assertThat(saved.moves()).hasSizeLessThanOrEqualTo(mostMoves);
        assertThat(saved.checksums()).hasSize(saved.moves().size() - 1);
        assertThatThrownBy(() -> Match.resume(type, saved)).hasMessage("planted");
        return shrunk;
    }

    @Test
    void aScoundrelCrashShrinksToTheFewestMovesThatCanShowIt() {
        var type = new PlantedBug<>(Scoundrel.type(), "apply", throwsWhen(metrics -> metrics.get("flees") == 2));

        // Flee, play a room of three cards, and flee again.
        shrinksToACrash(type, longGame(Scoundrel.type(), "expert@1"), 5);
    }

    @Test
    void aDungeonCardsCrashShrinks() {
        var type = new PlantedBug<>(DungeonCards.type(), "apply", throwsWhen(metrics -> metrics.get("kills") == 3));

        shrinksToACrash(type, longGame(DungeonCards.type(), "greedy@1", "player.hp=60"), 6);
    }

    @Test
    void anAshardalonCrashShrinks() {
        var type = new PlantedBug<>(Ashardalon.type(), "apply", throwsWhen(metrics -> metrics.get("kills") == 2));

        shrinksToACrash(type, longGame(Ashardalon.type(), "greedy@1"), 12);
    }

    @Test
    void anEasierCrashElsewhereDoesNotTakeThePlaceOfTheOneThatWasGiven() {
        Consumer<Map<String, Integer>> wanted = throwsWhen(metrics -> metrics.get("rooms") == 5);
        var type = new PlantedBug<>(Scoundrel.type(), "apply", wanted.andThen(metrics -> {
            if (metrics.get("hp") <= 0) {
                throw new IllegalStateException("another");
            }
        }));

        shrinksToACrash(type, longGame(Scoundrel.type(), "expert@1"), 8);
    }

    @Test
    void aCrashInAViewIsFoundToo() {
        var type = new PlantedBug<>(Scoundrel.type(), "view", throwsWhen(metrics -> metrics.get("hp") < 12));

        Shrunk<?, ?, ?> shrunk = Shrinker.of(type, longGame(Scoundrel.type(), "greedy@1"))
                .effort(QUICK)
                .run();

        assertThat(shrunk.replay().moves()).hasSize(1);
        assertThatThrownBy(() -> Match.resume(type, shrunk.replay()).view()).hasMessage("planted");
    }

    @Test
    void aRuleChangeIsDroppedUnlessTheFaultNeedsIt() {
        Replay original = longGame(Scoundrel.type(), "greedy@1", "player.hp=30", "room.size=5");

        Shrunk<?, ?, ?> shrunk = Shrinker.of(Scoundrel.type(), original)
                .where("hp>20")
                .where("decisions>=2")
                .effort(QUICK)
                .run();

        assertThat(shrunk.droppedRules()).containsExactly("room.size");
        assertThat(shrunk.game().rules().changes()).containsOnlyKeys("player.hp");
    }

    @Test
    void theSeedIsKeptOnRequestAndTheResultRepeats() {
        var shrinker = Shrinker.of(Scoundrel.type(), longGame(Scoundrel.type(), "greedy@1"))
                .where("count(fought)>=3")
                .effort(QUICK);

        assertThat(shrinker.sameSeed().run().replay().seed()).isEqualTo(-7);
        assertThat(shrinker.run().replay().moves()).hasSize(3);
        assertThat(shrinker.run().replay().toJson())
                .isEqualTo(shrinker.run().replay().toJson());
    }

    @Test
    void aConditionOnTheOutcomeNeedsAnEndedGame() {
        var shrunk = Shrinker.of(Scoundrel.type(), longGame(Scoundrel.type(), "random"))
                .where("outcome!=won")
                .effort(QUICK)
                .run();

        assertThat(Match.resume(Scoundrel.type(), shrunk.replay()).isOver()).isTrue();
        assertThat(shrunk.replay().moves()).hasSize(2);
    }

    @Test
    void aCancelledSearchKeepsItsBestSoFar() {
        Replay original = longGame(DungeonCards.type(), "greedy@1", "player.hp=60");
        var shrinker = Shrinker.of(DungeonCards.type(), original).where("floor>=3");
        AtomicInteger first = new AtomicInteger();

        var shrunk = shrinker.run(length -> !first.compareAndSet(0, length) && length < first.get());

        assertThat(shrunk.isPartial()).isTrue();
        assertThat(shrunk.replay().moves()).hasSizeLessThan(first.get());
        assertThat(Match.resume(DungeonCards.type(), shrunk.replay()).metrics()).containsEntry("floor", 3);
    }

    @Test
    void aGameThatDoesNotShowTheFaultIsRefused() {
        var shrinker = Shrinker.of(Scoundrel.type(), longGame(Scoundrel.type(), "random"));

        assertThatThrownBy(shrinker::run).hasMessage("this game does not crash");
        assertThatThrownBy(shrinker.where("hp>99")::run).hasMessageContaining("hp>99");
        assertThatThrownBy(shrinker.failingConformance()::run).hasMessageContaining("passes");
    }
}
