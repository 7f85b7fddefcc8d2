package io.dungeonsim.scoundrel;

import java.util.List;
import java.util.Optional;

/** All that a Scoundrel player may know, as an immutable value. Only the engine implements it, and it may grow. */
public interface ScoundrelView {
    /** Returns the player's HP, which is zero or less after a loss. */
    int hp();

    /** Returns the HP at the start, which is also the most that potions restore. */
    int maxHp();

    /** Returns the cards face up, in deal order with the carried card first. */
    List<Card> room();

    /** Returns the room's number from 1, counting fled rooms. */
    int roomNumber();

    /** Returns how many more cards must be played before the next deal, or before the end once the deck is empty. */
    int cardsToPlay();

    /** Returns the weapon held, if any. */
    Optional<Card> weapon();

    /** Returns the highest monster value that the weapon can fight: 14 when it is fresh, and 0 without one. */
    int weaponLimit();

    /** Returns the monsters killed with the weapon held, in order. */
    List<Card> weaponKills();

    /** Returns how many more potions would heal in this room. */
    int potionsLeft();

    /** Returns whether fleeing is legal now. */
    boolean canFlee();

    /** Returns every monster fought and survived, in order. */
    List<Card> defeated();

    /** Returns the number of cards face down, unseen and fled together. */
    int deckSize();

    /** Returns the cards never yet dealt, sorted by suit and value. They lie above all fled cards. */
    List<Card> unseen();

    /**
     * Returns the fled rooms still in the deck, topmost first. A shuffled room's cards are sorted by suit and value.
     * Otherwise they are in the order in which they will be dealt.
     */
    List<List<Card>> fled();

    /** Returns the final score of a game that is over. Until then it is scored like a loss. */
    int score();
}
