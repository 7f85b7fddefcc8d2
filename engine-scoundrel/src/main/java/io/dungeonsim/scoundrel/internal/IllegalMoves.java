package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.effect.Question;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace;
import io.dungeonsim.scoundrel.CardFace.Role;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Explains why a move is not allowed. It reads only the player's view. */
final class IllegalMoves {
    private IllegalMoves() {}

    static Optional<String> why(ScoundrelRules rules, ScoundrelView view, String move) {
        if (view.question().isPresent()) {
            Question question = view.question().get();
            return Optional.of(question.name() + " is waiting for an answer: " + String.join(" or ", question.moves()));
        }
        int gap = move.indexOf(' ');
        String verb = Spelling.fold(gap < 0 ? move : move.substring(0, gap));
        if (move.equalsIgnoreCase("flee")) {
            return Optional.of(whyNotFlee(rules, view));
        }
        if (List.of("accept", "skip", "option").contains(verb)) {
            return Optional.of("no effect is asking a question");
        }
        return gap < 0
                ? Optional.empty()
                : CardText.find(move.substring(gap + 1)).map(card -> whyNot(view, verb, card));
    }

    private static String whyNotFlee(ScoundrelRules rules, ScoundrelView view) {
        if (rules.fleeAllowed() == FleeAllowed.NEVER) {
            return "these rules do not allow fleeing";
        }
        if (view.deckSize() == 0) {
            return "you cannot flee once the deck is empty";
        }
        if (view instanceof ScriptedView) {
            return "you cannot flee now: a card of the room is played, the last room was fled, or an effect forbids it";
        }
        return view.room().size() < rules.roomSize()
                ? "you cannot flee once a card of the room is played"
                : "you cannot flee two rooms in a row";
    }

    private static String whyNot(ScoundrelView view, String verb, Card card) {
        Optional<Role> found = Stream.concat(view.roomFaces().stream(), view.pack().stream())
                .filter(face -> face.card().equals(card))
                .map(CardFace::role)
                .findFirst();
        if (!found.isPresent()) {
            return card + " is not in the room";
        }
        Role role = found.get();
        if (role == Role.MONSTER && verb.equals("barehand")) {
            return "the weapon must be used when it can be";
        }
        if (role == Role.MONSTER && verb.equals("fight")) {
            return !view.weapon().isPresent()
                    ? "you have no weapon"
                    : "your weapon " + BoardText.describeLimit(view.weaponLimit(), view);
        }
        if (role == Role.SPECIAL) {
            return verb.equals("use") ? card + " can do nothing now" : card + " is played by 'use " + card + "'";
        }
        return card + " is a " + role;
    }
}
