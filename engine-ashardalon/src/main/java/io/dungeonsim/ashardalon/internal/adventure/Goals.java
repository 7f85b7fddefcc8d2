package io.dungeonsim.ashardalon.internal.adventure;

import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges the goals of the adventure, with those of the chamber card in place of {@link Goal.Chamber}. */
public final class Goals {
    /** How much of {@link #progress} is for finding what the goals need, where they need exploring. */
    private static final double SEARCH_SHARE = 0.4;

    private static final int USUAL_DEPTH = 12;

    private Goals() {}

    public static List<Goal> all(Table table) {
        List<Goal> own = table.box.adventure.card().goals;
        if (table.party.chamberCard < 0) {
            return own;
        }
        List<Goal> goals = new ArrayList<>();
        for (Goal goal : own) {
            goals.addAll(
                    goal instanceof Goal.Chamber ? table.pieces.card(table.party.chamberCard).goals : List.of(goal));
        }
        return goals;
    }

    /** Returns the first goal that is not met, or null if there is none. */
    public static @Nullable Goal current(Table table, Frame frame) {
        List<Goal> goals = all(table);
        for (int i = 0; i < goals.size(); i++) {
            if (!goals.get(i).met(table, frame)) {
                return goals.get(i);
            }
        }
        return null;
    }

    /** Returns what the first goal that is not met needs. */
    public static Optional<Objective> objective(Table table) {
        return Optional.ofNullable(current(table, table.probe(table.turn.active)))
                .map(goal -> goal.objective(table));
    }

    /** Wins the dungeon if it has goals and all are met, and returns whether it did. */
    public static boolean check(Table table, Frame frame) {
        boolean won = table.turn.phase != Phase.SETUP
                && table.turn.phase != Phase.SHOP
                && current(table, frame) == null
                && !table.box.adventure.card().goals.isEmpty();
        if (won) {
            table.win();
        }
        return won;
    }

    /** Loses the dungeon if there is no way left to win it, and returns whether it did. */
    public static boolean checkDeadEnd(Table table, Frame frame) {
        boolean deserted = table.party.escaped == table.figures.party;
        if (!deserted && table.board.canGrow() && table.pieces.deck(Deck.TILES).size() > 0) {
            return false;
        }
        Goal goal = current(table, frame);
        boolean lost = deserted || (goal != null && goal.isBlocked(table));
        if (lost) {
            table.lose("dead-end");
        }
        return lost;
    }

    public static boolean mayEscape(Table table, Frame frame, int hero) {
        int square = table.figures.square(hero);
        if ((table.board.layout(Squares.tile(square)).exit() & Squares.mask(square)) == 0
                || !(current(table, frame) instanceof Goal.Escape escape)) {
            return false;
        }
        Objective objective = escape.objective(table);
        return Bits.has(objective.reach(), Squares.tile(square)) && Bits.has(objective.leavers(), hero);
    }

    /** Returns how near this dungeon is to being won, from 0 to 1. */
    public static double progress(Table table) {
        Frame frame = table.probe(table.turn.active);
        List<Goal> goals = all(table);
        double done = 0;
        for (Goal goal : goals) {
            done += goal.share(table, frame) / goals.size();
        }
        if (goals.isEmpty() || goals.get(0) instanceof Goal.Kills) {
            return Math.min(1, done);
        }
        Goal goal = current(table, frame);
        boolean searching = goal != null && goal.objective(table).explore();
        double searched = searching ? Math.min(table.board.count() - 1, USUAL_DEPTH) / (USUAL_DEPTH + 1.0) : 1;
        return Math.min(1, SEARCH_SHARE * searched + (1 - SEARCH_SHARE) * done);
    }
}
