package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.cards.Revision;
import java.util.List;

/** Boards and checks that the tests of cards share. */
final class CardScenarios {
    /** A monster with AC 15 and 9 HP that does nothing. */
    static final String DUMMY = "dummy";

    private CardScenarios() {}

    /** Draws a map on which {@code a}, {@code b} and {@code c} are dummies. With no goal, a closed map is no dead end. */
    static Scenario map(String map) {
        return map(map, Revision.LATEST);
    }

    static Scenario map(String map, int revision) {
        Scenario scenario = Scenario.on(map, revision)
                .rules("monsters: {dummy: {ac: 15, hp: 9, xp: 1, tactics: []}}")
                .rules("{adventure: idle, adventures: {idle: {goals: []}}}");
        for (char mark = 'a'; mark <= 'c'; mark++) {
            if (map.indexOf(mark) >= 0) {
                scenario.figure(mark, DUMMY);
            }
        }
        return scenario;
    }

    /** Draws a corridor from its rows 1 and 2. Its tiles are numbered from 0 in the west. */
    static Scenario hall(String upper, String lower) {
        return hall(Revision.LATEST, upper, lower);
    }

    static Scenario hall(int revision, String upper, String lower) {
        String wall = "#".repeat(upper.length());
        return map(String.join("\n", wall, upper, lower, wall), revision);
    }

    static int tileOf(Play play, String figure) {
        return play.tile(figure).x();
    }

    static List<Condition> conditions(Play play, String hero) {
        return play.hero(hero).conditions();
    }

    /** Returns the conditions that a hero has gained, whether or not they have ended since. */
    static List<String> gained(Play play, String hero) {
        return play.events(AshardalonEvent.ConditionChanged.class).stream()
                .filter(change -> change.present() && change.hero().card().equals(hero))
                .map(change -> change.condition().toString())
                .toList();
    }

    static List<String> targets(Play play) {
        return play.attacks().stream().map(attack -> attack.target().card()).toList();
    }

    static List<String> encounters(Play play) {
        return play.events(AshardalonEvent.CardDrawn.class).stream()
                .map(AshardalonEvent.CardDrawn::card)
                .filter(card -> play.position().rules.card(card).isEncounter())
                .toList();
    }

    /** Returns the total of the first blow to a figure, or 0, before any later poison. */
    static int firstDamage(Play play, String figure, String source) {
        return play.events(AshardalonEvent.Damaged.class).stream()
                .filter(blow ->
                        blow.figure().card().equals(figure) && blow.source().equals(source))
                .mapToInt(AshardalonEvent.Damaged::amount)
                .findFirst()
                .orElse(0);
    }

    static void assertBonuses(Play play, Integer... bonuses) {
        assertThat(play.attacks()).extracting(AshardalonEvent.Attacked::bonus).containsExactly(bonuses);
    }
}
