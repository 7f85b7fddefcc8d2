package io.dungeonsim.rules;

/**
 * A declared key.
 *
 * @param name the dotted key, such as {@code player.hp}
 * @param type the values that it may take
 * @param description what it does
 */
public record RuleKey(String name, RuleType type, String description) {}
