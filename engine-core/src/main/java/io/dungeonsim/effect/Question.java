package io.dungeonsim.effect;

import java.util.List;

/**
 * What an effect is asking the player, for a game's view.
 *
 * @param id the {@link Script#id()} of the card or house rule that asks
 * @param name its name for people
 * @param prompt the question, as a sentence
 * @param moves the text of each answer, such as {@code accept} or {@code option potion}
 */
public record Question(String id, String name, String prompt, List<String> moves) {
    /** Copies the list. */
    public Question {
        moves = List.copyOf(moves);
    }
}
