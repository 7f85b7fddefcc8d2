package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.Cell;
import io.dungeonsim.dungeoncards.DungeonCardsEvent;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.internal.Backports;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a view as plain text: the hero's numbers, the floor's progress and the grid. */
final class BoardText {
    private static final int SIDE = 3;
    private static final int LEAST_WIDTH = 10;
    private static final int LONGEST_BAR = 30;

    private BoardText() {}

    static String draw(DungeonCardsView view, EventText text) {
        List<String> lines = new ArrayList<>();
        lines.add(status(view));
        lines.add(progress(view));
        int width = Arrays.stream(Cell.values())
                .mapToInt(cell ->
                        Math.max(name(view, cell).length(), detail(view, cell).length()))
                .reduce(LEAST_WIDTH, Math::max);
        String rule = Backports.repeat("+" + Backports.repeat("-", width + 2), SIDE) + "+";
        lines.add(rule);
        for (int row = 0; row < SIDE; row++) {
            lines.add(line(row, width, cell -> name(view, cell)));
            lines.add(line(row, width, cell -> detail(view, cell)));
            lines.add(rule);
        }
        view.killedBy().ifPresent(killer -> lines.add("Killed by the " + text.name(killer) + "."));
        Stream.concat(view.cards().values().stream(), Backports.stream(view.weapon()))
                .filter(card -> !card.text().isEmpty())
                .map(card -> card.name() + ": " + card.text())
                .distinct()
                .forEach(lines::add);
        view.question().ifPresent(question -> lines.add(text.describe(new DungeonCardsEvent.Asked(question))));
        if (view.teleporting() && view.hp() > 0 && !view.question().isPresent()) {
            lines.add("Teleport: choose a card to swap with.");
        }
        return String.join("\n", lines);
    }

    private static String status(DungeonCardsView view) {
        return "HP " + view.hp() + "/" + view.maxHp()
                + (view.armor() > 0 ? "  Armor " + view.armor() : "")
                + "  Attack " + view.attack()
                + view.weapon()
                        .map(weapon -> " (" + weapon.name() + " +" + weapon.value() + charges(weapon) + ")")
                        .orElse("")
                + (view.curseTurns() > 0
                        ? "  Curse -" + view.curse() + " for " + EventText.turns(view.curseTurns())
                        : "")
                + "  Gold " + view.gold()
                + view.counters().entrySet().stream()
                        .map(counter -> "  " + counter.getKey() + " " + counter.getValue())
                        .collect(Collectors.joining());
    }

    private static String charges(Card card) {
        return card.charges() > 0 ? " [" + card.charges() + "]" : "";
    }

    private static String progress(DungeonCardsView view) {
        int steps = Math.min(view.steps(), view.floorSteps());
        int length = Math.min(view.floorSteps(), LONGEST_BAR);
        int filled = steps * length / view.floorSteps();
        return "Floor " + view.floor() + " (goal " + view.goalFloor() + ")  Exit: " + steps + "/" + view.floorSteps()
                + " [" + Backports.repeat("#", filled) + Backports.repeat(".", length - filled) + "]";
    }

    private static String line(int row, int width, Function<Cell, String> content) {
        StringBuilder line = new StringBuilder("|");
        for (int column = 0; column < SIDE; column++) {
            String text = content.apply(Cell.at(row, column));
            line.append(' ')
                    .append(text)
                    .append(Backports.repeat(" ", width - text.length()))
                    .append(" |");
        }
        return line.toString();
    }

    private static String name(DungeonCardsView view, Cell cell) {
        Card card = view.cards().get(cell);
        if (card == null) {
            return cell == view.hero() ? "HERO" : "";
        }
        return card.id().equals(CardTable.EXIT_ID) ? "EXIT" : card.name() + charges(card);
    }

    private static String detail(DungeonCardsView view, Cell cell) {
        Card card = view.cards().get(cell);
        if (card == null) {
            return cell == view.hero() ? view.hp() + " HP" : "";
        }
        int value = card.value();
        return switch (card.kind()) {
            case MONSTER, SKELETON, GHOST, MIMIC, DRAGON ->
                value + " HP" + (card.poisonTurns() > 0 ? " -" + card.poisonDamage() + "x" + card.poisonTurns() : "");
            case WEAPON -> "+" + value + " ATK";
            case SHIELD, POTION, GOLD, CHEST -> "+" + value;
            case FIREBALL, SPIKE_TRAP -> value + " damage";
            case POISON -> value + "x" + card.power();
            case CURSE -> "-" + value + " ATK";
            case PIT -> "needs " + value + " HP";
            case SPECIAL -> value == 0 ? "" : Integer.toString(value);
            case TELEPORT, EXIT -> "";
        };
    }
}
