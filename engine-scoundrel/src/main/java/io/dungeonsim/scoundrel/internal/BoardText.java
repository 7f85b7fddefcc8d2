package io.dungeonsim.scoundrel.internal;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.internal.Backports;
import io.dungeonsim.scoundrel.CardFace;
import io.dungeonsim.scoundrel.CardFace.Role;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.state.Cards;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Draws a Scoundrel view as plain text. */
final class BoardText {
    private BoardText() {}

    static String draw(ScoundrelView view) {
        List<String> lines = new ArrayList<>();
        lines.add(status(view));
        lines.add("Room " + view.roomNumber() + ": " + faces(view.roomFaces()) + reminders(view));
        if (!view.pack().isEmpty()) {
            lines.add("Pack: " + faces(view.pack()));
        }
        if (!view.fled().isEmpty()) {
            lines.add("Under the deck: "
                    + String.join(
                            " | ", view.fled().stream().map(CardText::join).collect(toUnmodifiableList())));
        }
        Stream.of(view.roomFaces().stream(), Backports.stream(view.weaponFace()), view.pack().stream())
                .flatMap(faces -> faces)
                .filter(face -> !face.text().isEmpty())
                .map(face -> "  " + CardText.label(face) + ": " + face.text())
                .distinct()
                .forEach(lines::add);
        view.question().ifPresent(question -> lines.add(question.name() + " asks: " + question.prompt()));
        return String.join("\n", lines);
    }

    static String describeLimit(int limit, ScoundrelView view) {
        // Only rules that change cards have monsters of 1.
        if (limit < (view.freshLimit() == Cards.HIGHEST ? Cards.LOWEST : 1)) {
            return "is worn out";
        }
        return limit == view.freshLimit() ? "fights any monster" : "fights up to " + limit;
    }

    private static String status(ScoundrelView view) {
        List<String> parts = new ArrayList<>();
        parts.add("HP " + view.hp() + "/" + view.maxHp());
        parts.add(view.weaponFace()
                .map(face ->
                        "Weapon " + face.card() + (face.value() == face.card().value() ? "" : " at " + face.value())
                                + " " + describeLimit(view.weaponLimit(), view))
                .orElse("No weapon"));
        parts.add("Deck " + view.deckSize());
        if (view.dungeons() > 1) {
            parts.add("Dungeon " + view.dungeon() + "/" + view.dungeons());
        }
        view.counters().forEach((name, value) -> parts.add(name + " " + value));
        return String.join("   ", parts);
    }

    private static String faces(List<CardFace> faces) {
        return faces.isEmpty()
                ? "empty"
                : String.join(" ", faces.stream().map(BoardText::face).collect(toUnmodifiableList()));
    }

    private static String face(CardFace face) {
        String name = face.name().isEmpty() ? "" : " " + face.name();
        String role = face.role() == Role.SPECIAL && !name.isEmpty() ? "" : " " + face.role();
        return "[" + face.card() + name + role + (face.card().isJoker() && face.value() == 0 ? "" : " " + face.value())
                + "]";
    }

    private static String reminders(ScoundrelView view) {
        if (view.cardsToPlay() == 0 || view.question().isPresent()) {
            return "";
        }
        boolean wasted =
                view.potionsLeft() == 0 && view.roomFaces().stream().anyMatch(face -> face.role() == Role.POTION);
        return "   play " + view.cardsToPlay() + (view.canFlee() ? " or flee" : "")
                + (wasted ? "; potions heal nothing" : "");
    }
}
