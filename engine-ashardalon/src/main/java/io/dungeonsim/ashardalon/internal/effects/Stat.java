package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/** The numbers that modifiers change. */
public enum Stat {
    AC,
    ATTACK,
    /** Damage on a hit. */
    DAMAGE,
    SPEED,
    /** The lowest counts. At 0 the hero cannot move or be moved. */
    SPEED_LIMIT,
    DISABLE,
    POISON_RECOVERY,
    SURGE,
    /** Above 0, the hero opens doors from anywhere on their tile. */
    DOOR_REACH,
    /** Above 0, monsters overlook the hero. */
    HIDDEN,
    /** Further cards drawn with the Villain Phase's encounter, if one is due. */
    ENCOUNTERS,
    /** Cards drawn at that point of the Villain Phase, whether or not an encounter is due. */
    EXTRA_ENCOUNTERS,
    /** Further cards in the shop. */
    SHOP,
    /** Above 0, a kill earns a treasure token in place of a card. */
    TOKEN_REWARDS,
    /** Further treasure tokens drawn each time, of which only the worst is kept. */
    TRIBUTE;

    private static final int NO_LIMIT = 999;

    /** Returns the sum of the modifiers for a figure. */
    public int of(Table table, Frame frame, int figure) {
        return of(table, frame, figure, -1);
    }

    public int of(Table table, Frame frame, int figure, int opponent) {
        int total = this == SPEED_LIMIT ? NO_LIMIT : 0;
        int bestItem = 0;
        for (Modifier modifier : table.box.modifiers[ordinal()]) {
            int times = table.pieces.inPlay(modifier.piece()) ? times(modifier, table, frame, figure, opponent) : 0;
            if (times == 0) {
                continue;
            }
            if (this == SPEED_LIMIT) {
                total = Math.min(total, modifier.amount());
            } else if (modifier.item()) {
                bestItem = Math.max(bestItem, modifier.amount());
            } else {
                total += modifier.amount() * times;
            }
        }
        return total + bestItem;
    }

    // The modifier borrows the frame, so that it sees the same die.
    private static int times(Modifier modifier, Table table, Frame frame, int figure, int opponent) {
        int piece = frame.piece;
        int self = frame.self;
        int target = frame.target;
        int other = frame.other;
        frame.target = figure;
        frame.other = opponent;
        int times = modifier.times(table, frame);
        frame.piece = piece;
        frame.self = self;
        frame.target = target;
        frame.other = other;
        return times;
    }

    public static int armorClass(Table table, Frame frame, int figure, int attacker) {
        Card card = table.figures.card(figure);
        return card.armorClass
                + (Bits.has(table.party.veterans, figure) ? card.armorClassGain : 0)
                + AC.of(table, frame, figure, attacker);
    }

    public static int speed(Table table, Frame frame, int hero) {
        int speed = table.figures.card(hero).speed + SPEED.of(table, frame, hero);
        return Math.max(0, Math.min(speed, SPEED_LIMIT.of(table, frame, hero)));
    }

    public static int surgeValue(Table table, int hero) {
        Card card = table.figures.card(hero);
        return card.surge + (Bits.has(table.party.veterans, hero) ? card.surgeGain : 0);
    }

    /** Returns whether a figure is a hero whom something holds in place. */
    public static boolean isHeld(Table table, Frame frame, int figure) {
        return Figures.isHero(figure)
                && Bits.has(table.figures.onMap, figure)
                && SPEED_LIMIT.of(table, frame, figure) <= 0;
    }
}
