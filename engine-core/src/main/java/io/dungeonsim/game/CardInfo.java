package io.dungeonsim.game;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What is printed on a card under one set of rules. Nothing in it changes during play.
 *
 * @param id the id by which views and events name the card, such as {@code cave-bear} or {@code 7D}
 * @param kind the sort of card, such as {@code monster}
 * @param name the name for people
 * @param text what the card does, or empty where its numbers say it all
 * @param numbers named numbers, such as {@code hp}; each game's manual lists its own
 */
public record CardInfo(String id, String kind, String name, String text, Map<String, Integer> numbers) {
    /** Copies the numbers, keeping their order. */
    public CardInfo {
        numbers = Collections.unmodifiableMap(new LinkedHashMap<>(numbers));
    }

    /** Returns a named number, or 0 where the card has none. */
    public int number(String name) {
        return numbers.getOrDefault(name, 0);
    }
}
