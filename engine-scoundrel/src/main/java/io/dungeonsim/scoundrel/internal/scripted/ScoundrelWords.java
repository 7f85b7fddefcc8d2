package io.dungeonsim.scoundrel.internal.scripted;

import io.dungeonsim.effect.Frame;
import io.dungeonsim.effect.Vocabulary;
import io.dungeonsim.game.Word;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.Suit;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntBiFunction;
import java.util.function.ToLongBiFunction;

/**
 * Scoundrel's words in the effect language. A counter may take the name of any but the five main numbers, and then
 * hides that word. So a word that a later release adds cannot break a rules file.
 */
public final class ScoundrelWords {
    private final Vocabulary<ScriptedState> words = new Vocabulary<>();
    private final Collection<String> counters;

    private ScoundrelWords(Collection<String> counters) {
        this.counters = counters;
    }

    /** Lists every word. */
    public static List<Word> all() {
        return of(List.of(), List.of(), card -> {}).words();
    }

    /**
     * Returns the words of one set of rules.
     *
     * @param written the cards whose ids are nouns
     * @param made hears of each card that a compiled effect can bring in
     */
    static Vocabulary<ScriptedState> of(Collection<String> counters, List<Card> written, Consumer<Card> made) {
        ScoundrelWords builder = new ScoundrelWords(counters);
        builder.addNumbers();
        new Verbs(made).addTo(builder.words);
        builder.addMoments();
        builder.addSelectors();
        for (Card card : written) {
            String id = Spelling.fold(card.toString());
            int code = Codes.of(card);
            if (!counters.contains(id)) {
                builder.words.id(id, (state, frame) -> inRoom(state, (rules, other) -> other == code));
            }
        }
        return builder.words
                .steps((state, step, frame) -> state.turn.step(step, frame))
                .placeNames(ScoundrelWords::placeName)
                .onTrigger((state, frame) -> state.actions.reportTrigger(frame))
                .onCounter(
                        (state, frame, counter, before, after) -> state.actions.changed(frame, counter, before, after));
    }

    private void addNumbers() {
        words.number("hp", "your HP", (state, frame) -> state.hp, (state, frame, hp) -> state.actions.setHp(frame, hp))
                .number(
                        "max-hp",
                        "the most HP that you can have",
                        (state, frame) -> state.maxHp,
                        (state, frame, most) -> state.actions.setMaxHp(frame, most))
                .number(
                        "weapon",
                        "your weapon's value, or 0 without one",
                        (state, frame) -> state.table.value(Table.WEAPON),
                        (state, frame, value) -> state.actions.setWeapon(frame, value))
                .number(
                        "limit",
                        "the strongest monster that your weapon can fight: 99 when it is fresh",
                        (state, frame) -> state.limit,
                        (state, frame, limit) -> state.actions.setLimit(frame, limit))
                .cardNumber(
                        "value",
                        "a card's value, up to 99",
                        (state, frame, place) -> state.table.value(place),
                        (state, frame, value) -> state.actions.setValue(frame, frame.subject(), value));
        number(
                "potions-left",
                "how many more potions heal in this room",
                (state, frame) -> state.potionsLeft,
                (state, frame, potions) -> state.actions.setPotionsLeft(frame, potions));
        number(
                "can-flee",
                "1 if this room may be fled, or else 0",
                (state, frame) -> state.canFlee ? 1 : 0,
                (state, frame, flag) -> state.actions.setCanFlee(frame, flag));
        number(
                "armed",
                "1 while a monster is played with the weapon, or else 0",
                (state, frame) -> state.table.card(Table.IN_PLAY) != Codes.NONE && state.turn.usesWeapon() ? 1 : 0);
        number("deck", "how many cards are face down", (state, frame) -> state.deck.size());
        number("room", "the room's number from 1, counting fled rooms", (state, frame) -> state.rooms);
        number("flees", "how many rooms you have fled", (state, frame) -> state.flees);
        number("dungeon", "the dungeon's number in the run, from 1", (state, frame) -> state.dungeon);
    }

    private void addMoments() {
        words.moment(Moment.DUNGEON_STARTED, "dungeon-started", "a dungeon begins")
                .moment(Moment.CARD_DEALT, "card-dealt", "the card is dealt")
                .moment(Moment.ROOM_DEALT, "room-dealt", "a room is dealt")
                .moment(Moment.FLED, "fled", "you flee")
                .moment(Moment.ATTACKED, "attacked", "a fight begins")
                .moment(Moment.HURT_HERO, "hurt-hero", "you are hurt")
                .moment(Moment.WOULD_DIE, "would-die", "you would die", state -> state.hp <= 0)
                .moment(Moment.MONSTER_SLAIN, "monster-slain", "the monster is slain")
                .moment(Moment.EQUIPPED, "equipped", "the weapon is equipped")
                .moment(Moment.POTION_DRUNK, "potion-drunk", "the potion is drunk")
                .moment(Moment.POTION_WASTED, "potion-wasted", "the potion is over the room's limit")
                .moment(Moment.CARD_PLAYED, "card-played", "the card has been played");
    }

    private void addSelectors() {
        roomNoun("monster", "a monster in the room", (rules, card) -> rules.verbs[card] == Codes.BAREHAND);
        roomNoun("card", "any card in the room", (rules, card) -> true);
        roomNoun("potion", "a potion in the room", (rules, card) -> rules.verbs[card] == Codes.DRINK);
        roomNoun(
                "weapon",
                "a weapon in the room; 'each weapon' counts them",
                (rules, card) -> rules.verbs[card] == Codes.EQUIP);
        roomNoun(
                "special",
                "a joker or a card with an effect, in the room",
                (rules, card) -> rules.verbs[card] == Codes.USE);
        for (Suit suit : Suit.values()) {
            String plural = Spelling.fold(suit.name());
            String name = plural.substring(0, plural.length() - 1);
            roomNoun(
                    name,
                    "a " + name + " in the room",
                    (rules, card) ->
                            !Codes.card(card).isJoker() && Codes.card(card).suit() == suit);
        }
        noun(
                "held",
                "the weapon that you hold",
                (state, frame) -> state.table.card(Table.WEAPON) == Codes.NONE ? 0 : 1L << Table.WEAPON);
        noun("kept", "a card in your pack", (state, frame) -> ((1L << state.table.packSize()) - 1) << Table.PACK);
        pick("weakest", "the one with the lowest value", (state, frame, place) -> state.table.value(place));
        pick("strongest", "the one with the highest value", (state, frame, place) -> -state.table.value(place));
    }

    private interface CardTest {
        boolean holds(ScriptedRules rules, int card);
    }

    private static long inRoom(ScriptedState state, CardTest test) {
        long places = 0;
        for (int place = 0; place < state.table.roomSize(); place++) {
            places |=
                    test.holds(state.rules, state.table.card(place)) && !state.actions.isSlain(place) ? 1L << place : 0;
        }
        int matching = state.matching;
        boolean matches = matching != Frame.NOWHERE && test.holds(state.rules, state.table.card(matching));
        return matches ? places | 1L << matching : places;
    }

    // A repeated card is told apart by a number, as in 7S-2.
    private static String placeName(ScriptedState state, int place) {
        int copy = 1;
        for (int before = 0; before < place; before++) {
            copy += state.table.card(before) == state.table.card(place) ? 1 : 0;
        }
        return Codes.card(state.table.card(place)) + (copy == 1 ? "" : "-" + copy);
    }

    private void roomNoun(String name, String description, CardTest test) {
        noun(name, description, (state, frame) -> inRoom(state, test));
    }

    private void noun(String name, String description, ToLongBiFunction<ScriptedState, Frame> places) {
        if (!counters.contains(name)) {
            words.noun(name, description, places);
        }
    }

    private void pick(String name, String description, Vocabulary.Score<ScriptedState> score) {
        if (!counters.contains(name)) {
            words.pick(name, description, score);
        }
    }

    private void number(String name, String description, ToIntBiFunction<ScriptedState, Frame> reader) {
        if (!counters.contains(name)) {
            words.number(name, description, reader);
        }
    }

    private void number(
            String name,
            String description,
            ToIntBiFunction<ScriptedState, Frame> reader,
            Vocabulary.Setter<ScriptedState> writer) {
        if (!counters.contains(name)) {
            words.number(name, description, reader, writer);
        }
    }
}
