package io.dungeonsim.ashardalon.internal.state;

/** An attack that a card can make, as previews and strategies read it. */
public interface CardAttack {
    /** The printed numbers of an attack, and how often it is rolled against each target. */
    record Numbers(String name, int bonus, int damage, int miss, int rolls) {}

    Numbers numbers();

    /** Returns all that is added to the die. The attacker is -1 for a trap or an event. */
    int bonus(Position position, Frame frame, int attacker, int target);

    /** Returns the damage of a hit, without that of a critical hit. */
    int hitDamage(Position position, Frame frame, int attacker, int target);
}
