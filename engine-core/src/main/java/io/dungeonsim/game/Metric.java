package io.dungeonsim.game;

/**
 * A whole number that a game reports about itself.
 *
 * @param name the name in output, in lower case with hyphens
 * @param description what it counts, in a short phrase
 */
public record Metric(String name, String description) {
    /** The number of moves played. The core counts it for every game, ahead of the game's own metrics. */
    public static final Metric DECISIONS = new Metric("decisions", "moves played, forced ones too");
}
