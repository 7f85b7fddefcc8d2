package io.dungeonsim.dungeoncards;

import java.util.Optional;

/** Something that the player sees happen. */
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
     * The hero took a step, onto the cell of a card that is now gone.
     *
     * @param from the cell he left
     * @param to the cell he entered
     * @param steps the steps taken on this floor, with this one
     */
    record HeroMoved(Cell from, Cell to, int steps) implements DungeonCardsEvent {}

    /**
     * The hero changed places with a card, by a teleport or through a ghost.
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
     * The hero took a potion, or a shield that heals.
     *
     * @param amount the HP gained, which is 0 at full health
     * @param hp the HP that he now has
     */
    record HeroHealed(int amount, int hp) implements DungeonCardsEvent {}

    /**
     * The hero died, which ends the game.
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
}
