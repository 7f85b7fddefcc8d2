package io.dungeonsim.game;

/** Takes the damage and healing that a game credits to its {@link Part}s, each named by its id. */
public interface HealthTotals {
    /** Adds damage that a part, such as a monster or a trap, did to the player's side. */
    void damagedPlayer(String part, int amount);

    /** Adds damage that a part, such as a weapon or a power, did to the player's enemies. */
    void damagedEnemy(String part, int amount);

    /** Adds health that a part gave back to the player's side. */
    void healedPlayer(String part, int amount);
}
