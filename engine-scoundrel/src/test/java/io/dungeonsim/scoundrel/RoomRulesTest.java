package io.dungeonsim.scoundrel;

import static io.dungeonsim.scoundrel.StackedDeck.DEFAULTS;
import static io.dungeonsim.scoundrel.StackedDeck.OFFICIAL;
import static io.dungeonsim.scoundrel.StackedDeck.cards;
import static io.dungeonsim.scoundrel.StackedDeck.legal;
import static io.dungeonsim.scoundrel.StackedDeck.play;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomRulesTest {
    private static final String HARMLESS = "2H 3H 4H 5H 6H 7H 8H 9H 10H 2D 3D 4D";

    @Test
    void theCardLeftOverStartsTheNextRoom() {
        var match = play(DEFAULTS, HARMLESS, "drink 2H", "drink 5H");
        assertThat(match.view().room()).isEqualTo(cards("3H 4H"));
        assertThat(match.playText("drink 3H"))
                .endsWith(new ScoundrelEvent.RoomDealt(2, Optional.of(Card.parse("4H")), cards("6H 7H 8H")));
        assertThat(match.view().room()).isEqualTo(cards("4H 6H 7H 8H"));
    }

    @ParameterizedTest
    @CsvSource({"3, 2", "4, 2", "5, 4", "6, 4"})
    void everyCardOfTheLastRoomIsPlayed(int roomSize, int lastRoom) {
        var match = Scoundrel.game(DEFAULTS.withHp(1000).withRoomSize(roomSize).withFleeAllowed(FleeAllowed.NEVER))
                .start(7);
        while (match.view().deckSize() > 0) {
            match.play(match.legalMoves().get(0));
        }
        assertThat(match.view().room()).hasSize(lastRoom);
        assertThat(match.view().cardsToPlay()).isEqualTo(lastRoom);
        while (!match.isOver()) {
            match.play(match.legalMoves().get(0));
        }
        assertThat(match.outcome()).isEqualTo(Outcome.WON);
        assertThat(match.metrics()).containsEntry("cards", 44).containsEntry("decisions", 44);
    }

    @Test
    void noRoomIsDealtToADeadPlayer() {
        var match = play(DEFAULTS.withHp(3), "2H 2D AC 4C 5C", "drink 2H", "equip 2D", "fight AC");
        assertThat(match.view().room()).isEqualTo(cards("4C"));
        assertThat(match.metrics()).containsEntry("rooms", 1);
    }

    @Test
    void repeatedCardsGiveOneMoveWhichPlaysTheLeftmost() {
        var match = play(DEFAULTS, "2C 3H 2C 4H");
        assertThat(legal(match)).containsExactly("barehand 2C", "drink 3H", "drink 4H");
        match.playText("barehand 2C");
        assertThat(match.view().room()).isEqualTo(cards("3H 2C 4H"));
    }

    @Test
    void aFledRoomGoesUnderTheDeck() {
        var match = play(OFFICIAL, "5H 2H 4H 3H 6H", "flee");
        assertThat(match.view().room()).isEqualTo(cards("6H 5H 2H 4H"));
        assertThat(match.view().fled()).containsExactly(cards("3H"));
        assertThat(match.metrics()).containsEntry("flees", 1).containsEntry("rooms", 2);
    }

    @Test
    void theViewShowsAFledRoomsOrderOnlyIfItWasKept() {
        String deck = "5H 2H 4H 3H 9H 8H 7H 6H 3D 2D";
        assertThat(play(OFFICIAL, deck, "flee").view().fled()).containsExactly(cards("5H 2H 4H 3H"));
        assertThat(play(DEFAULTS, deck, "flee").view().fled()).containsExactly(cards("2H 3H 4H 5H"));
        assertThat(play(DEFAULTS, deck, "flee").view().unseen()).isEqualTo(cards("2D 3D"));
    }

    @Test
    void aShuffledRoomComesBackInEveryOrder() {
        var game = Scoundrel.game(
                DEFAULTS.withFleeAllowed(FleeAllowed.ALWAYS).withStackedDeck(cards("2H 3H 4H 5H 2D 3D 4D 5D")));
        Set<List<Card>> orders = new HashSet<>();
        for (long seed = 0; seed < 300; seed++) {
            var match = game.start(seed);
            match.playText("flee");
            match.playText("flee");
            orders.add(match.view().room());
        }
        assertThat(orders).hasSize(24).allMatch(room -> room.containsAll(cards("2H 3H 4H 5H")));
    }

    @Test
    void aFleeIsShuffledByItsCountAndNotByWhenItComes() {
        ScoundrelRules rules = DEFAULTS.withFleeAllowed(FleeAllowed.ALWAYS);
        var early = play(rules, "2H 3H 4H 5H 6H 7H 8H 9H", "flee", "flee");
        var late = play(rules, "2D 3D 4D 2H 3H 4H 5H 6H 7H 8H 9H", "equip 2D", "equip 3D", "equip 4D", "flee", "flee");
        assertThat(late.view().room()).isEqualTo(early.view().room());
    }

    @Test
    void youCannotFleeTwiceInARow() {
        var match = play(DEFAULTS, HARMLESS, "flee");
        assertThat(legal(match)).doesNotContain("flee");
        List.of("drink 6H", "drink 7H", "drink 8H").forEach(match::playText);
        assertThat(legal(match)).contains("flee");
    }

    @Test
    void fleeingNeedsAnUntouchedRoomAndACardInTheDeck() {
        assertThat(play(DEFAULTS, HARMLESS, "drink 2H").view().canFlee()).isFalse();
        assertThat(play(DEFAULTS, "2H 3H 4H 5H").view().canFlee()).isFalse();
        assertThat(play(DEFAULTS, "2H 3H 4H 5H 6H").view().canFlee()).isTrue();
        assertThat(play(DEFAULTS.withFleeAllowed(FleeAllowed.NEVER), HARMLESS)
                        .view()
                        .canFlee())
                .isFalse();
    }

    @Test
    void endlessFleeingEndsAsUnfinished() {
        ScoundrelRules rules = DEFAULTS.withFleeAllowed(FleeAllowed.ALWAYS).with("limits.decisions", 3);
        assertThat(play(rules, HARMLESS, "flee", "flee", "flee").outcome()).isEqualTo(Outcome.UNFINISHED);
    }

    @Test
    void drawingLazilyDealsWhatAFullForwardShuffleWould() {
        List<Card> shuffled = new ArrayList<>(DEFAULTS.cards());
        long key = Chance.key(42, Chance.stream("deck"));
        for (int i = 0; i < shuffled.size(); i++) {
            Collections.swap(shuffled, i, i + Chance.below(key, i, shuffled.size() - i));
        }
        var match = Scoundrel.game(DEFAULTS.withFleeAllowed(FleeAllowed.ALWAYS)).start(42);
        List<Card> dealt = new ArrayList<>();
        while (dealt.size() < shuffled.size()) {
            dealt.addAll(match.view().room());
            match.playText("flee");
        }
        assertThat(dealt).isEqualTo(shuffled);
    }

    @Test
    void aStackedDeckIsStillHiddenFromSamples() {
        var match = play(OFFICIAL, HARMLESS);
        Set<List<Card>> nextRooms = new HashSet<>();
        for (long seed = 0; seed < 20; seed++) {
            var sample = match.copyState();
            sample.resample(seed);
            MoveList moves = new MoveList();
            moves.fill(sample);
            sample.apply(moves.get(0), null);
            nextRooms.add(sample.view().room());
        }
        assertThat(nextRooms).hasSizeGreaterThan(15);
    }
}
