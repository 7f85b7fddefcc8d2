package io.dungeonsim.scoundrel;

import java.util.List;
import java.util.Optional;

/** Something that happened in Scoundrel, as the player saw it. */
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
     * @param killer the monster that did it
     * @param score the final score
     */
    record Died(Card killer, int score) implements ScoundrelEvent {}
}
