package io.dungeonsim.dungeoncards;

import java.util.Map;
import java.util.Optional;

/** What the player knows: an immutable value. Only the engine implements this. */
public interface DungeonCardsView {
    /** Returns the hero's HP; 0 once he is dead. */
    int hp();

    /** Returns the most HP that he can have. */
    int maxHp();

    /** Returns the damage that his shields will absorb; always 0 under {@link DungeonCardsRules.ShieldMode#HEAL}. */
    int armor();

    /** Returns the damage of his next attack, with weapon and curse counted. */
    int attack();

    /** Returns the held weapon. */
    Optional<Card> weapon();

    /** Returns the attack that a curse takes away, or 0. */
    int curse();

    /** Returns how many more turns the curse lasts, or 0. */
    int curseTurns();

    /** Returns the gold collected, which is the score. */
    int gold();

    /** Returns the floor, from 1. */
    int floor();

    /** Returns the floor that wins the game. */
    int goalFloor();

    /** Returns the steps taken on this floor, which can pass {@link #floorSteps()}. */
    int steps();

    /** Returns the steps that fill the floor's progress bar. */
    int floorSteps();

    /** Returns the step on which the exit appears. */
    int exitStep();

    /** Returns where the hero stands. */
    Cell hero();

    /** Returns the card in each cell but the hero's, in reading order. */
    Map<Cell, Card> cards();

    /** Returns whether the next move is a {@link DungeonCardsMove.Swap}. */
    boolean teleporting();

    /** Returns the id of the card that killed the hero, once he is dead. */
    Optional<String> killedBy();

    /** Returns the cell that a move aims at, unless that is off the grid. */
    default Optional<Cell> target(DungeonCardsMove move) {
        return move instanceof DungeonCardsMove.Swap swap
                ? Optional.of(swap.cell())
                : hero().neighbour((Direction) move);
    }
}
