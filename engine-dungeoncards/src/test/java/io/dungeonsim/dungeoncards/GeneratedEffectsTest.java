package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.conformance.Conformance;
import io.dungeonsim.effect.RunawayEffectException;
import io.dungeonsim.game.Preview;
import io.dungeonsim.game.Word;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.testing.RandomCards;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

/** Plays whole games, and after every move compares the view with a scene that is kept from events alone. */
class GeneratedEffectsTest {
    private static final StrategySpec<DungeonCardsMove, DungeonCardsView> RANDOM =
            Strategies.of(DungeonCards.type()).parse("random");
    private static final List<Word> WORDS = DungeonCards.type().words();

    @Test
    void eventsTellOfEveryChangeUnderTheExpandedAndExampleCards() {
        DungeonCardsRules expanded = DungeonCardsRules.expanded().withHp(40);
        for (DungeonCardsRules rules : List.of(expanded, Written.examples(expanded, "shop", "monsters", "armoury"))) {
            assertThat(follow(rules, 1, 25)).isGreaterThan(500);
        }
    }

    @Test
    void theExampleCardsConform() {
        var game = DungeonCards.game(Written.examples(DungeonCardsRules.expanded(), "shop", "monsters", "armoury"));
        assertThat(Conformance.of(game).strategy(RANDOM).seeds(1, 10).verify().games())
                .isEqualTo(10);
        assertThat(game.warnings()).isEmpty();
    }

    @Property(tries = 60, shrinking = ShrinkingMode.OFF)
    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    void generatedCardsPlayOrAreStoppedByName(@ForAll long seed) {
        String result = "plays";
        try {
            DungeonCardsRules rules = generated(seed);
            follow(rules, seed / 2, 3);
            if (seed % 4 == 0) {
                conforms(rules, seed / 2);
            }
        } catch (RunawayEffectException runaway) {
            assertThat(runaway).hasMessageFindingMatch("'(imp|idol|wand|house-rules.odd)'");
            result = "runs away";
        } catch (BadInputException refusal) {
            assertThat(refusal).hasMessageStartingWith("house.yaml:");
            result = "is refused";
        }
        Statistics.collect(result);
        Statistics.coverage(results -> results.check("plays").percentage(share -> share > 50));
    }

    static DungeonCardsRules generated(long seed) {
        RandomCards cards = new RandomCards(
                seed, effects -> WORDS.forEach(word -> effects.add(word.kind(), word.name(), word.example())));
        return Written.over(
                seed % 3 == 0 ? DungeonCardsRules.defaults() : DungeonCardsRules.expanded(),
                cards.dungeonCards() + "player.hp: 25\nfloor.steps: 9\nlimits.decisions: 60");
    }

    private static void conforms(DungeonCardsRules rules, long seed) {
        try {
            Conformance.of(DungeonCards.game(rules))
                    .strategy(RANDOM)
                    .seeds(seed, 1)
                    .verify();
        } catch (AssertionError failure) {
            // A sample may run away where the game did not.
            assertThat(failure).hasRootCauseInstanceOf(RunawayEffectException.class);
        }
    }

    /** Plays some games at random, and returns the number of moves. */
    private static int follow(DungeonCardsRules rules, long firstSeed, int games) {
        var game = DungeonCards.game(rules);
        Rng random = new Rng(firstSeed);
        int moves = 0;
        for (int index = 0; index < games; index++) {
            var match = game.start(firstSeed + index);
            Scene scene = new Scene(rules);
            scene.hear(match.openingEvents());
            for (scene.assertShows(match.view()); !match.isOver(); moves++) {
                DungeonCardsView before = match.view();
                DungeonCardsMove move = random.pick(match.legalMoves());
                Preview preview = match.preview(move);
                List<DungeonCardsEvent> events = match.play(move);
                scene.hear(events);
                scene.assertShows(match.view());
                events.forEach(event -> assertThat(game.describe(event))
                        .endsWith(event instanceof DungeonCardsEvent.MimicRevealed ? "!" : "."));
                assertThat(game.board(match.view())).containsOnlyOnce("HERO");
                if (preview.effect("by-chance") == 0 && isForeseeable(events)) {
                    assertThat(match.view().hp() - before.hp())
                            .as(preview.summary())
                            .isEqualTo(preview.effect("hp"));
                }
            }
        }
        return moves;
    }

    /** Returns whether a move owed nothing to a hidden card, or to an effect that a new card set off. */
    private static boolean isForeseeable(List<DungeonCardsEvent> events) {
        boolean dealt = false;
        for (DungeonCardsEvent event : events) {
            if (event instanceof DungeonCardsEvent.MimicRevealed
                    || event instanceof DungeonCardsEvent.ChestOpened
                    || (dealt && event instanceof DungeonCardsEvent.Triggered)) {
                return false;
            }
            dealt |= event instanceof DungeonCardsEvent.CardDealt || event instanceof DungeonCardsEvent.CardPlaced;
        }
        return true;
    }
}
