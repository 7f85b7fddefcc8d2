package io.dungeonsim.effect;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.game.Word;
import java.util.List;

/** Explains the words that every game shares. */
final class GrammarWords {
    // Each row is a word, its meaning and an example, in which EFFECT and NUMBER stand for the game's own.
    private static final List<List<String>> ROWS = List.of(
            List.of("do", "runs an effect, or a list of them in order", "{do: [EFFECT, EFFECT]}"),
            List.of("if", "runs the verb beside it if a condition holds", "{if: NUMBER >= 2, do: EFFECT}"),
            List.of("else", "runs if the condition beside it fails", "{if: NUMBER > 2, do: [], else: EFFECT}"),
            List.of("repeat", "runs the verb beside it several times", "{repeat: 2, do: EFFECT}"),
            List.of("first", "runs the first effect whose if holds", "{first: [{if: NUMBER < 2, do: []}, EFFECT]}"),
            List.of("may", "asks the player to accept or skip", "{may: EFFECT}"),
            List.of("choose", "asks the player for an option", "{choose: {take: EFFECT, leave: []}}"),
            List.of("chance", "succeeds one time in so many", "{chance: {one-in: 3, success: EFFECT, failure: []}}"),
            List.of("no", "holds if the condition after it fails", "{if: no NUMBER, do: EFFECT}"),
            List.of("any", "holds if one of a list does", "{if: {any: [NUMBER = 1, NUMBER % 3 = 0]}, do: EFFECT}"),
            List.of("min", "the least of some numbers", "{repeat: {min: [NUMBER, 2]}, do: EFFECT}"),
            List.of("max", "the greatest of some numbers", "{repeat: {max: [3 - NUMBER, 1]}, do: EFFECT}"));

    private GrammarWords() {}

    static List<Word> of(String effect, String number) {
        return ROWS.stream()
                .map(row -> new Word(
                        Word.Kind.GRAMMAR,
                        row.get(0),
                        row.get(1),
                        row.get(2).replace("EFFECT", effect).replace("NUMBER", number)))
                .collect(toUnmodifiableList());
    }

    /** Explains what a {@link Vocabulary} adds to numbers, given one that can be changed or else the empty text. */
    static List<Word> ofNumbers(String changed) {
        Word amount = new Word(Word.Kind.NUMBER, "amount", "in a trigger, the size of what happened", "amount > 0");
        if (changed.isEmpty()) {
            return List.of(amount);
        }
        return List.of(
                amount,
                new Word(Word.Kind.VERB, "add", "adds to numbers or counters", "{add: {" + changed + ": 1}}"),
                new Word(Word.Kind.VERB, "set", "sets numbers or counters", "{set: {" + changed + ": 5}}"));
    }

    static List<Word> ofSelectors(String effect, String noun) {
        return List.of(
                new Word(
                        Word.Kind.GRAMMAR,
                        "with",
                        "runs the verb beside it for each card named, as the target",
                        "{with: each " + noun + ", do: " + effect + "}"),
                selector("self", "this card, or the one that a house rule's moment is about", "self"),
                selector("target", "the card named by with, or by the moment", "target"),
                selector("each", "all of them, in turn", "each " + noun),
                selector("one", "the one that the player chooses", "one " + noun),
                selector("random", "one of them, by chance", "random " + noun),
                selector("other", "not this card", "each other " + noun),
                selector("not", "reverses the filter after it", "each " + noun + " not other"),
                selector("except", "leaves out the noun after it", "each " + noun + " except target"));
    }

    private static Word selector(String name, String description, String example) {
        return new Word(Word.Kind.SELECTOR, name, description, example);
    }
}
