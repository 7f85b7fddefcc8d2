package io.dungeonsim.scoundrel;

import io.dungeonsim.effect.Question;
import java.util.List;
import java.util.Optional;

/**
 * Something that happened in Scoundrel, as the player saw it. The events from {@link Used} on happen only under rules
 * that change cards. Their {@code source} is the id of the card or house rule that acted, such as {@code JD} or
 * {@code house-rules.second-life}, or is empty where the game's own rules did.
 */
public sealed interface ScoundrelEvent {
    /**
     * A room was dealt.
     *
     * @param number its number from 1, counting fled rooms
     * @param carried the card left from the room before, if any
     * @param dealt the cards that came off the deck, in order
     */
    record RoomDealt(int number, Optional<Card> carried, List<Card> dealt) implements ScoundrelEvent {
        /** Copies the cards. */
        public RoomDealt {
            dealt = List.copyOf(dealt);
        }
    }

    /**
     * The room went under the deck.
     *
     * @param cards the cards as they lay in the room, before any shuffle
     */
    record Fled(List<Card> cards) implements ScoundrelEvent {
        /** Copies the cards. */
        public Fled {
            cards = List.copyOf(cards);
        }
    }

    /**
     * A weapon was taken.
     *
     * @param weapon the new weapon
     * @param discarded the one that it replaced, if any
     */
    record Equipped(Card weapon, Optional<Card> discarded) implements ScoundrelEvent {}

    /**
     * A potion was drunk.
     *
     * @param potion the card
     * @param healed the HP gained, which the maximum may cut short
     * @param hp the player's HP afterwards
     */
    record Drank(Card potion, int healed, int hp) implements ScoundrelEvent {}

    /**
     * A potion over the room's limit was taken, and healed nothing.
     *
     * @param potion the card
     */
    record PotionWasted(Card potion) implements ScoundrelEvent {}

    /**
     * A monster was fought.
     *
     * @param monster the card
     * @param weapon the weapon used, or empty for bare hands
     * @param damage the HP lost
     * @param hp the player's HP afterwards
     */
    record Fought(Card monster, Optional<Card> weapon, int damage, int hp) implements ScoundrelEvent {}

    /**
     * The last card was played, and the player lives.
     *
     * @param score the final score
     */
    record Won(int score) implements ScoundrelEvent {}

    /**
     * The player's HP fell to zero or below.
     *
     * @param killer the card that did it
     * @param score the final score
     */
    record Died(Card killer, int score) implements ScoundrelEvent {}

    /**
     * A card with a written effect was played. What it did follows.
     *
     * @param card the card
     */
    record Used(Card card) implements ScoundrelEvent {}

    /**
     * A trigger took effect. What it did follows.
     *
     * @param source the card or house rule
     */
    record Triggered(String source) implements ScoundrelEvent {}

    /**
     * An effect waits for the player's answer.
     *
     * @param question what it asks
     */
    record Asked(Question question) implements ScoundrelEvent {}

    /**
     * The player answered a question.
     *
     * @param source the card or house rule that asked
     * @param answer the move's text
     */
    record Answered(String source, String answer) implements ScoundrelEvent {}

    /**
     * An effect changed a number.
     *
     * @param source the card or house rule
     * @param number {@code hp}, {@code max-hp}, {@code limit}, {@code potions-left}, {@code can-flee} or a counter
     * @param before its value before
     * @param after its value now
     */
    record NumberChanged(String source, String number, int before, int after) implements ScoundrelEvent {}

    /**
     * An effect took some damage off the fight that is about to happen.
     *
     * @param source the card or house rule
     * @param amount the damage taken off
     */
    record Blocked(String source, int amount) implements ScoundrelEvent {}

    /**
     * An effect changed the value of a card that is face up.
     *
     * @param source the card or house rule
     * @param card the card
     * @param zone where it lies
     * @param index its position there, from 0
     * @param before its value before
     * @param after its value now
     */
    record ValueChanged(String source, Card card, Zone zone, int index, int before, int after)
            implements ScoundrelEvent {}

    /**
     * A card moved in a way that no other event tells. It goes to the end of the room or the pack. A card that moves to
     * {@link Zone#IN_PLAY} is the one that the next {@link Fought}, {@link Equipped}, {@link Drank},
     * {@link PotionWasted} or {@link Used} plays, which otherwise plays the room's leftmost copy.
     *
     * @param source the card or house rule
     * @param card the card
     * @param from where it lay
     * @param index its position there, from 0
     * @param to where it lies now
     */
    record CardMoved(String source, Card card, Zone from, int index, Zone to) implements ScoundrelEvent {}

    /**
     * The second or a later dungeon of a run began, with an empty room and a whole new deck.
     *
     * @param number its number, counting the first
     */
    record DungeonStarted(int number) implements ScoundrelEvent {}

    /**
     * The game was lost in a way that no card in play is the killer of.
     *
     * @param source the card or house rule that ended it
     * @param score the final score
     */
    record Lost(String source, int score) implements ScoundrelEvent {}
}
