package io.dungeonsim.scoundrel;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.effect.Question;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that a Scoundrel player may know, as an immutable value. Only the engine implements it, and it may grow. */
public interface ScoundrelView {
    /** Returns the player's HP, which is zero or less after a loss. */
    int hp();

    /** Returns the most HP that healing restores. */
    int maxHp();

    /** Returns the cards face up, in deal order with the carried card first. */
    List<Card> room();

    /** Returns the room's number from 1, counting fled rooms. */
    int roomNumber();

    /** Returns how many more cards must be played before the next deal, or before the end once the deck is empty. */
    int cardsToPlay();

    /** Returns the weapon held, if any. */
    Optional<Card> weapon();

    /** Returns the highest monster value that the weapon can fight: {@link #freshLimit()} at first, and 0 without one. */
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

    /** Returns the limit at which a weapon fights any monster: 14, or 99 under rules that change cards. */
    default int freshLimit() {
        return 14;
    }

    /** Returns the {@link #room()} with each card's role, present value, name and text. */
    default List<CardFace> roomFaces() {
        return room().stream().map(CardFace::plain).collect(toUnmodifiableList());
    }

    /** Returns the {@link #weapon()} with its present value, name and text. */
    default Optional<CardFace> weaponFace() {
        return weapon().map(CardFace::plain);
    }

    /** Returns the cards that effects have kept for later. They can be played as if they were in the room. */
    default List<CardFace> pack() {
        return List.of();
    }

    /** Returns the card that is being played, while a question holds it up. */
    default Optional<CardFace> inPlay() {
        return Optional.empty();
    }

    /** Returns each of the rules' counters with its value. */
    default Map<String, Integer> counters() {
        return Map.of();
    }

    /** Returns what an effect is asking. While there is a question, its answers are the only legal moves. */
    default Optional<Question> question() {
        return Optional.empty();
    }

    /** Returns the dungeon's number in the run, from 1. */
    default int dungeon() {
        return 1;
    }

    /** Returns how many dungeons must be cleared to win. */
    default int dungeons() {
        return 1;
    }
}
