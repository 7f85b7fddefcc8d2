package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One entry of {@code script.spawns}. The second card is a mimic's disguise or a chest's loot. Any part but the first
 * row may be {@link #DRAWN}.
 */
record ScriptedCard(int row, int value, int secondRow, int secondValue) {
    static final int DRAWN = -1;
    static final ScriptedCard BY_CHANCE = new ScriptedCard(DRAWN, DRAWN, DRAWN, DRAWN);

    private static final String CARD = "([\\p{L}\\p{N}-]+)(?: ([0-9]+))?";
    private static final Pattern SYNTAX = Pattern.compile(CARD + "(?: (as|holding) " + CARD + ")?");

    static String respell(String text) {
        return match(text).group();
    }

    static ScriptedCard parse(String text, CardTable table) {
        Matcher parts = match(text);
        int row = table.rowOf(parts.group(1));
        int value = value(parts.group(2));
        if (value == 0 && table.kind(row).isMonster()) {
            throw new BadInputException(Spelling.quote(text) + ": a monster needs at least 1 HP");
        }
        if (parts.group(3) == null) {
            return new ScriptedCard(row, value, DRAWN, DRAWN);
        }
        int second = table.rowOf(parts.group(4));
        if (parts.group(3).equals("as")) {
            if (table.kind(row) != CardKind.MIMIC || table.kind(second) != CardKind.GOLD) {
                throw new BadInputException(Spelling.quote(text) + ": only a mimic has a disguise, and only as gold");
            }
        } else if (table.kind(row) != CardKind.CHEST || !CardTable.isLoot(table.kind(second))) {
            throw new BadInputException(
                    Spelling.quote(text) + ": only a chest holds a card, and only a weapon, gold or a spike trap");
        }
        return new ScriptedCard(row, value, second, value(parts.group(5)));
    }

    /** Parses a card that an effect makes: the exit, or an id with or without a value. */
    static ScriptedCard parseFace(String text, CardTable table) {
        if (Spelling.fold(text).equals(CardTable.EXIT_ID)) {
            return new ScriptedCard(Cards.row(table.exit), DRAWN, DRAWN, DRAWN);
        }
        ScriptedCard card = parse(text, table);
        if (card.secondRow != DRAWN) {
            throw new BadInputException(Spelling.quote(text) + ": an effect cannot choose what a card hides");
        }
        return card;
    }

    private static Matcher match(String text) {
        Matcher parts = SYNTAX.matcher(Spelling.fold(text));
        if (!parts.matches()) {
            throw new BadInputException(
                    Spelling.quote(text)
                            + " is not a card; write one like 'goblin', 'goblin 4', 'mimic 3 as gold 9' or 'chest holding axe'");
        }
        return parts;
    }

    private static int value(@Nullable String digits) {
        return digits == null ? DRAWN : (int) Numbers.whole(digits, 0, Cards.MOST_VALUE);
    }
}
