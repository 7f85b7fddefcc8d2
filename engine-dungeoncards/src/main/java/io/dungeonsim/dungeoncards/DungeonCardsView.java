package io.dungeonsim.dungeoncards;

import io.dungeonsim.effect.Question;
import io.dungeonsim.game.Preview;
import java.util.Arrays;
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

    /** Returns the card in each cell but the hero's, in reading order. A cell may be empty while a question is open. */
    Map<Cell, Card> cards();

    /** Returns whether the next move is a {@link DungeonCardsMove.Swap}. */
    boolean teleporting();

    /** Returns the id of the card, or the key of the house rule, that killed the hero, once he is dead. */
    Optional<String> killedBy();

    /** Returns his attack without a weapon or a curse. */
    default int bareAttack() {
        return attack();
    }

    /** Returns the value of each of the rules' {@code counters}, in their order. */
    default Map<String, Integer> counters() {
        return Map.of();
    }

    /** Returns what an effect is asking. While it asks, each legal move is a {@link DungeonCardsMove.Answer}. */
    default Optional<Question> question() {
        return Optional.empty();
    }

    /** Returns what each answer to the {@link #question()} is known to do, by its text. */
    default Map<String, Preview> answers() {
        return Map.of();
    }

    /** Returns the cell that a move aims at, unless that is off the grid or an answer names none. */
    default Optional<Cell> target(DungeonCardsMove move) {
        if (move instanceof Direction direction) {
            return hero().neighbour(direction);
        }
        return move instanceof DungeonCardsMove.Swap swap
                ? Optional.of(swap.cell())
                : Arrays.stream(Cell.values())
                        .filter(cell -> move.toString().equals("option " + cell))
                        .findFirst();
    }
}
