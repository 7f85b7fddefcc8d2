package io.dungeonsim.dungeoncards;

import io.dungeonsim.effect.Question;
import java.util.Optional;

/**
 * Something that the player sees happen. A source or cause is a card's id, or a house rule's key such as {@code
 * house-rules.second-life}.
 */
public sealed interface DungeonCardsEvent {
    /**
     * The hero stands in the centre of an empty floor. Eight {@link CardDealt} follow.
     *
     * @param floor the floor, from 1
     */
    record FloorStarted(int floor) implements DungeonCardsEvent {}

    /**
     * The hero reached the goal floor, so the game counts as won.
     *
     * @param floor the goal floor
     */
    record GoalReached(int floor) implements DungeonCardsEvent {}

    /**
     * A card filled an empty cell.
     *
     * @param cell where it lies
     * @param card how it looks
     */
    record CardDealt(Cell cell, Card card) implements DungeonCardsEvent {}

    /**
     * The gold that the hero reached for is a mimic.
     *
     * @param cell where it lies
     * @param mimic the monster
     */
    record MimicRevealed(Cell cell, Card mimic) implements DungeonCardsEvent {}

    /**
     * The hero clashed with a card. Its effects follow.
     *
     * @param cell where it lies
     * @param card the card before the clash
     */
    record Clashed(Cell cell, Card card) implements DungeonCardsEvent {}

    /**
     * The hero took a step, onto the cell of a card that is now gone. Or an effect moved him to an empty cell.
     *
     * @param from the cell he left
     * @param to the cell he entered
     * @param steps the steps taken on this floor, with this one
     */
    record HeroMoved(Cell from, Cell to, int steps) implements DungeonCardsEvent {}

    /**
     * The hero changed places with a card, by a teleport, through a ghost or by an effect.
     *
     * @param from the cell he left, where the card now lies
     * @param to the cell he entered
     * @param card the card
     */
    record Swapped(Cell from, Cell to, Card card) implements DungeonCardsEvent {}

    /**
     * A monster was attacked, burnt or harmed by poison.
     *
     * @param cell where it lies
     * @param monster the monster before the blow
     * @param damage the strength of the blow
     * @param hp the HP that it has left
     */
    record MonsterHit(Cell cell, Card monster, int damage, int hp) implements DungeonCardsEvent {}

    /**
     * A monster died and left the board.
     *
     * @param cell where it lay
     * @param monster the monster before the last blow
     */
    record MonsterSlain(Cell cell, Card monster) implements DungeonCardsEvent {}

    /**
     * A monster was poisoned.
     *
     * @param cell where it lies
     * @param monster the monster, with its poison
     */
    record MonsterPoisoned(Cell cell, Card monster) implements DungeonCardsEvent {}

    /**
     * The hero was dealt damage.
     *
     * @param source the id of the card that dealt it
     * @param damage all the damage dealt
     * @param absorbed the part that armor took
     * @param hp the HP that he has left
     */
    record HeroHurt(String source, int damage, int absorbed, int hp) implements DungeonCardsEvent {}

    /**
     * The hero took a potion or a shield that heals, or an effect healed him.
     *
     * @param amount the HP gained, which is 0 at full health
     * @param hp the HP that he now has
     */
    record HeroHealed(int amount, int hp) implements DungeonCardsEvent {}

    /**
     * The hero died with 0 HP, which ends the game.
     *
     * @param cause the id of the card that killed him
     */
    record HeroDied(String cause) implements DungeonCardsEvent {}

    /**
     * The hero took a shield as armor.
     *
     * @param amount the armor gained
     * @param armor the armor that he now has
     */
    record ArmorGained(int amount, int armor) implements DungeonCardsEvent {}

    /**
     * The hero took a weapon, in place of any that he held.
     *
     * @param weapon the new weapon
     */
    record WeaponEquipped(Card weapon) implements DungeonCardsEvent {}

    /**
     * A clash with a monster used up the held weapon.
     *
     * @param weapon the weapon
     */
    record WeaponSpent(Card weapon) implements DungeonCardsEvent {}

    /**
     * The hero took gold.
     *
     * @param amount the gold gained
     * @param gold the gold that he now has
     */
    record GoldCollected(int amount, int gold) implements DungeonCardsEvent {}

    /**
     * The hero opened a chest. The effect of what it held follows.
     *
     * @param loot what it held; nothing where the card table has no weapon, gold or spike trap in play
     */
    record ChestOpened(Optional<Card> loot) implements DungeonCardsEvent {}

    /**
     * The hero was cursed, in place of any earlier curse.
     *
     * @param attack the attack lost
     * @param turns how many turns it lasts
     */
    record Cursed(int attack, int turns) implements DungeonCardsEvent {}

    /** The curse ran out. */
    record CurseLifted() implements DungeonCardsEvent {}

    /**
     * The curse lost a turn. Revision 1 of the rules does not report this.
     *
     * @param turns how many more turns it lasts
     */
    record CurseWaned(int turns) implements DungeonCardsEvent {}

    /**
     * A monster's poison lost a turn, and may be gone. Revision 1 of the rules does not report this.
     *
     * @param cell where it lies
     * @param monster the monster now
     */
    record PoisonWaned(Cell cell, Card monster) implements DungeonCardsEvent {}

    /**
     * The hero's next move is a swap. Revision 1 of the rules does not report this.
     *
     * @param source what teleports him
     */
    record TeleportOpened(String source) implements DungeonCardsEvent {}

    /**
     * The hero left a card behind in the cell where the exit was due.
     *
     * @param step the step on which the exit now appears
     */
    record ExitDelayed(int step) implements DungeonCardsEvent {}

    /**
     * A written trigger takes effect. What it changes follows.
     *
     * @param source whose trigger it is
     * @param cell the cell that it is about, if any
     */
    record Triggered(String source, Optional<Cell> cell) implements DungeonCardsEvent {}

    /**
     * An effect waits for the player.
     *
     * @param question what it asks
     */
    record Asked(Question question) implements DungeonCardsEvent {}

    /**
     * The player answered an effect.
     *
     * @param source whose effect asked
     * @param answer the move's text
     */
    record Answered(String source, String answer) implements DungeonCardsEvent {}

    /**
     * An effect changed one of the hero's numbers, or a counter.
     *
     * @param source whose effect it was
     * @param number {@code hp}, {@code max-hp}, {@code attack} (without a weapon), {@code armor}, {@code gold} or the
     *     counter's name
     * @param before its old value
     * @param after its new value
     */
    record NumberChanged(String source, String number, int before, int after) implements DungeonCardsEvent {}

    /**
     * An effect changed, gave or took the held weapon, or a clash used one of its charges.
     *
     * @param source whose effect it was, or the weapon itself
     * @param weapon what the hero now holds
     */
    record WeaponChanged(String source, Optional<Card> weapon) implements DungeonCardsEvent {}

    /**
     * An effect changed a card's value or charges.
     *
     * @param source whose effect it was
     * @param cell where the card lies
     * @param card the card now
     */
    record CardChanged(String source, Cell cell, Card card) implements DungeonCardsEvent {}

    /**
     * An effect took a card off the board.
     *
     * @param source whose effect it was
     * @param cell where the card lay
     * @param card the card
     */
    record CardRemoved(String source, Cell cell, Card card) implements DungeonCardsEvent {}

    /**
     * An effect put a card in an empty cell.
     *
     * @param source whose effect it was
     * @param cell where the card lies
     * @param card how it looks
     */
    record CardPlaced(String source, Cell cell, Card card) implements DungeonCardsEvent {}

    /**
     * A card moved. Any card that lay in its new cell now lies in its old one.
     *
     * @param from the cell it left
     * @param to the cell it entered
     * @param card the card
     */
    record CardMoved(Cell from, Cell to, Card card) implements DungeonCardsEvent {}

    /**
     * An effect gave the hero a card to take at once. What the card does follows.
     *
     * @param source whose effect it was
     * @param card the card
     */
    record CardGained(String source, Card card) implements DungeonCardsEvent {}
}
