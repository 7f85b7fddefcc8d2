package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.state.Cards;
import java.util.StringJoiner;

/** Draws a Scoundrel view as plain text. */
final class BoardText {
    private BoardText() {}

    static String draw(ScoundrelView view) {
        StringJoiner lines = new StringJoiner("\n");
        lines.add("HP " + view.hp() + "/" + view.maxHp() + "   " + weapon(view) + "   Deck " + view.deckSize());
        StringJoiner cards = new StringJoiner(" ").setEmptyValue("empty");
        view.room().forEach(card -> cards.add("[" + card + " " + role(card) + " " + card.value() + "]"));
        lines.add("Room " + view.roomNumber() + ": " + cards + reminders(view));
        if (!view.fled().isEmpty()) {
            StringJoiner fled = new StringJoiner(" | ", "Under the deck: ", "");
            view.fled().forEach(room -> fled.add(CardText.join(room)));
            lines.add(fled.toString());
        }
        return lines.toString();
    }

    static String role(Card card) {
        return card.isMonster() ? "monster" : card.isWeapon() ? "weapon" : "potion";
    }

    static String describeLimit(int limit) {
        if (limit < Cards.LOWEST) {
            return "is worn out";
        }
        return limit == Cards.HIGHEST ? "fights any monster" : "fights up to " + limit;
    }

    private static String weapon(ScoundrelView view) {
        return view.weapon()
                .map(card -> "Weapon " + card + " " + describeLimit(view.weaponLimit()))
                .orElse("No weapon");
    }

    private static String reminders(ScoundrelView view) {
        if (view.cardsToPlay() == 0) {
            return "";
        }
        boolean wasted = view.potionsLeft() == 0 && view.room().stream().anyMatch(Card::isPotion);
        return "   play " + view.cardsToPlay() + (view.canFlee() ? " or flee" : "")
                + (wasted ? "; potions heal nothing" : "");
    }
}
