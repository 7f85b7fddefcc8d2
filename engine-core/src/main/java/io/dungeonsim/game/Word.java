package io.dungeonsim.game;

/**
 * A word with which rules files write a game's effects.
 *
 * @param kind where it is used
 * @param name the word
 * @param description what it means, in a few words
 * @param example YAML on one line, in the form that its kind gives
 */
public record Word(Kind kind, String name, String description, String example) {
    /** Where a word is used. */
    public enum Kind {
        /** It combines effects or numbers in every game. The example is an effect. */
        GRAMMAR,
        /** It does something. The example is an effect. */
        VERB,
        /** It is a number or a condition, and so is the example. */
        NUMBER,
        /** It is part of a phrase that names cards or figures. The example is such a phrase. */
        SELECTOR,
        /** It says when a trigger fires. The example is a trigger. */
        MOMENT
    }
}
