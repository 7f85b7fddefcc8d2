package io.dungeonsim.displays.screens;

import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import java.util.List;

/** Draws the cards of Dungeon Cards, each as a coloured name band, a small picture and a number. */
final class DungeonCardFaces {
    private DungeonCardFaces() {}

    static void card(TextCanvas canvas, Card card, boolean marked) {
        TextStyle colour = colour(card);
        TextCanvas inside =
                Widgets.frame(canvas, marked ? Widgets.DOUBLE : Widgets.ROUND, marked ? Styles.BOLD : colour);
        String poison = card.poisonTurns() > 0 ? "poison " + card.poisonDamage() + "x" + card.poisonTurns() : "";
        String state = poison.isEmpty() && card.charges() > 0 ? Words.count(card.charges(), "charge") : poison;
        face(inside, colour, name(card), List.of(picture(card), number(card), state));
    }

    static String name(Card card) {
        return card.name().equals(card.id()) ? Words.fromId(card.id()) : card.name();
    }

    static void hero(TextCanvas canvas, DungeonCardsView view) {
        TextCanvas inside = Widgets.frame(canvas, Widgets.DOUBLE, Styles.bold(Styles.BLUE));
        face(
                inside,
                Styles.BLUE,
                "HERO",
                List.of(
                        view.hp() > 0 ? view.weapon().isPresent() ? "\\o/+--" : "\\o/" : "x_x",
                        view.hp() + "/" + view.maxHp() + " HP",
                        view.attack() + " ATK"));
    }

    static TextStyle colour(Card card) {
        return switch (card.kind()) {
            case MONSTER, SKELETON, GHOST, MIMIC, DRAGON -> Styles.RED;
            case WEAPON -> Styles.ORANGE;
            case SHIELD -> Styles.GREY;
            case POTION -> Styles.GREEN;
            case GOLD, CHEST -> Styles.YELLOW;
            case EXIT -> Styles.CYAN;
            case FIREBALL, TELEPORT, POISON, SPECIAL -> Styles.PLAIN.withColour(141);
            case SPIKE_TRAP, CURSE, PIT -> Styles.MAGENTA;
        };
    }

    private static void face(TextCanvas inside, TextStyle colour, String name, List<String> lines) {
        TextStyle band = Styles.reverse(Styles.bold(colour));
        Widgets.fill(inside.region(0, 0, inside.width(), 1), " ", band);
        Widgets.centre(inside, 0, name, band);
        int top = 1 + Math.max(0, (inside.height() - lines.size()) / 2);
        for (int i = 0; i < lines.size(); i++) {
            Widgets.centre(inside, top + i, lines.get(i), i == 1 ? Styles.BOLD : colour);
        }
    }

    private static String picture(Card card) {
        return switch (card.kind()) {
            case MONSTER -> monster(card.id());
            case SKELETON -> "[x_x]";
            case GHOST -> "~(O.O)~";
            case MIMIC -> "[VvVvV]";
            case DRAGON -> "/\\(>,<)/\\";
            case WEAPON -> "o=|===>";
            case SHIELD -> "[_+_]";
            case POTION -> "(_♥_)";
            case GOLD -> "$ $ $";
            case FIREBALL -> "~~~(*)";
            case TELEPORT -> "((@))";
            case POISON -> "(_x_)";
            case CHEST -> "[==o==]";
            case SPIKE_TRAP -> "/\\/\\/\\";
            case CURSE -> "<(o)>";
            case PIT -> "\\___/";
            case SPECIAL -> "<*>";
            case EXIT -> "█▆▄▂";
        };
    }

    private static String monster(String id) {
        return switch (id) {
            case "slime" -> "(~o.o~)";
            case "rat" -> "<:3 )~~";
            case "bat" -> "/\\^v^/\\";
            case "spider" -> "//(oo)\\\\";
            default -> "<(>_<)>";
        };
    }

    private static String number(Card card) {
        int value = card.value();
        return switch (card.kind()) {
            case MONSTER, SKELETON, GHOST, MIMIC, DRAGON -> value + " HP";
            case WEAPON -> "+" + value + " ATK";
            case SHIELD, CHEST -> "+" + value;
            case POTION -> "+" + value + " HP";
            case GOLD -> value + " gold";
            case FIREBALL, SPIKE_TRAP -> value + " damage";
            case POISON -> value + " x " + Words.count(card.power(), "turn");
            case CURSE -> "-" + value + " ATK";
            case PIT -> "needs " + value + " HP";
            case SPECIAL -> value == 0 ? "" : String.valueOf(value);
            case TELEPORT -> "swap places";
            case EXIT -> "next floor";
        };
    }
}
